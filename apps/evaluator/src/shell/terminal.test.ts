import { Writable } from "node:stream";
import { expect, test } from "vitest";
import { quietTerminal } from "../../test/chalkmark.ts";

const failingWith = (code) =>
  quietTerminal(
    "grade",
    new Writable({ write: (_, __, done) => done(Object.assign(new Error(code), { code })) }),
  );

test("a full disk behind standard output is an error that says so", async () => {
  await expect(failingWith("ENOSPC").write("row")).rejects.toThrow(
    "Cannot write standard output: the disk is full.",
  );
});

test.each([
  [false, 1],
  [true, 5],
])(
  "when the reader leaves and the rest is needed: %s, %i chunks are made",
  async (needed, count) => {
    let made = 0;
    async function* chunks() {
      while (made < 5) yield String(++made);
    }
    expect([await failingWith("EPIPE").stream(chunks(), { needed }), made]).toEqual([
      needed,
      count,
    ]);
  },
);
