import { randomNormal, range } from "@chalkmark/internal";

/**
 * Marks from 0 to 3 for questions of uneven size, and two equally good systems. Each system finds
 * some questions much harder than others, so rows of one question are far from independent.
 */
export function clustered(random, questions, rowsEach = 12) {
  const data = { gold: [], first: [], second: [], groups: [] };
  for (const question of range(questions)) {
    const skills = range(2).map(() => 1 / (1 + Math.exp(-0.5 - 1.2 * randomNormal(random))));
    for (let left = rowsEach * (0.5 + random()); left > 0; left--) {
      const mark = Math.floor(4 * random());
      const [first, second] = skills.map((skill) =>
        random() < skill ? mark : Math.floor(4 * random()),
      );
      data.gold.push(mark);
      data.first.push(first);
      data.second.push(second);
      data.groups.push(question);
    }
  }
  return data;
}

/** The share of trials in which something holds. */
export function rateOf(trials, holds) {
  return range(trials).filter(holds).length / trials;
}
