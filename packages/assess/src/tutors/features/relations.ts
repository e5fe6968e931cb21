import type { TutorInput } from "../input.ts";
import { isNumeral, pairsOf, termsOf } from "./terms.ts";
import { turnsOf } from "./turns.ts";

/** What a reply takes from the problem, from the student's last turn and from the tutor's own. */
export function relations({ history, response }: TutorInput): number[] {
  const turns = turnsOf(history);
  const lastBy = (who: string): string =>
    turns.findLast(({ speaker }) => speaker === who)?.text ?? "";
  const problem = turns.find(({ text }) => /\d/.test(text))?.text ?? "";
  const [posed, said, asked] = [problem, lastBy("Student"), lastBy("Tutor")].map(termsOf);
  const terms = termsOf(response);
  const keys = [...new Set(terms.map(({ key }) => key))];
  const sets = [posed, said, asked].map(
    (source) => new Set([...source.map(({ key }) => key), ...pairsOf(source)]),
  );
  const [inProblem, inAnswer] = sets;
  const count = (test: (key: string) => boolean): number => keys.filter(test).length;
  const answer = said.findLast(({ key }) => isNumeral(key))?.key ?? "";
  const counts = [
    ...sets.map((set) => pairsOf(terms).filter((pair) => set.has(pair)).length),
    count((key) => isNumeral(key) && inProblem.has(key)),
    count((key) => isNumeral(key) && inAnswer.has(key) && !inProblem.has(key)),
    // What the student overlooked, and what the student brought in.
    count((key) => inProblem.has(key) && !inAnswer.has(key)),
    count((key) => inAnswer.has(key) && !inProblem.has(key)),
  ];
  return [
    ...counts.map(Math.log1p),
    ...sets.map((set) => count((key) => set.has(key)) / (keys.length + 1)),
    Number(keys.includes(answer)),
    Number(answer === ""),
  ];
}
