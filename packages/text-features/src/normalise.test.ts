import { expect, test } from "vitest";
import { normaliseText } from "./index.ts";

test.each([
  ["\ufeff It’s\u00a0“ﬁne”\r\n", `It's "fine"`],
  ["−５", "-5"],
  ["10⁻² and 1½", "10^-2 and 1 1/2"],
  ["cafe\u0301", "café"],
])("%j reads %j", (text, plain) => {
  expect(normaliseText(text)).toBe(plain);
  expect(normaliseText(plain)).toBe(plain);
});
