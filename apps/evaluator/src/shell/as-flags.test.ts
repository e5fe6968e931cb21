import { option } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { asFlags } from "./as-flags.ts";

test.each([
  [option("key"), "--key"],
  [option("keySheet"), "--key-sheet"],
  [option("encoding", "shift_jis"), "--encoding shift_jis"],
  [option("columns.question_id", "#2"), "--column question_id=#2"],
  [option("columns.response", "a.b[0].text"), "--column response=a.b[0].text"],
  [option("blend", false), "--no-blend"],
  ["`key`", "`key`"],
])("%s is printed as %s", (named, flag) => {
  expect(asFlags(`Use ${named}, or ${named}.`)).toBe(`Use ${flag}, or ${flag}.`);
});
