import { expect, it } from "vitest";
import { castingOf, decodeTutors } from "./decode.ts";

it("finds the tutors who are in every dialogue, and whether any repeats", () => {
  expect(castingOf([1, 0, 2, 0, 1], [7, 7, 7, 8, 8])).toEqual({
    exclusive: true,
    regulars: [0, 1],
  });
  expect(castingOf([1, 1], [7, 7])).toEqual({ exclusive: false, regulars: [] });
});

it("requires the regulars only of a dialogue that has room for them", () => {
  const casting = { exclusive: true, regulars: [0, 1, 2] };
  const occasional = [0.1, 0.1, 0.2, 0.6];
  const pair = [[0.7, 0.1, 0.1, 0.1], occasional];
  expect(decodeTutors(pair, [0, 0], casting).classes).toEqual([0, 3]);
  const three = decodeTutors([...pair, [0.1, 0.7, 0.1, 0.1]], [0, 0, 0], casting);
  expect(three.classes).toEqual([0, 2, 1]);
  expect(three.probabilities[1][3]).toBe(0);
});

it("allows for the constraint among more tutors than it can sum over", () => {
  const favouring = (chance) => [chance, ...Array(15).fill((1 - chance) / 15)];
  const casting = { exclusive: true, regulars: [] };
  const { probabilities } = decodeTutors([favouring(0.99), favouring(0.6)], [0, 0], casting);
  expect(probabilities[1][0]).toBeLessThan(0.1);
});
