import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { corporaFolder, describeWith, scratchFolder } from "@chalkmark/internal/test";
import { expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";

test("an empty folder is bad input, and a damaged file fails the check", async () => {
  const folder = scratchFolder();
  const empty = await chalkmark("data", "check", "--data", folder);
  expect([empty.status, empty.stderr]).toEqual([2, expect.stringContaining("data fetch")]);
  writeFileSync(join(folder, "mrbench_v3_devset.json"), "[{");
  const damaged = await chalkmark("data", "check", "--data", folder, "--json");
  expect([damaged.status, damaged.json().ok]).toEqual([1, false]);
  expect(damaged.json().files[0].status).toBe("differs");
});

describeWith("corpora", "data check", () => {
  test("prints the paper's Tables 1 to 3", async () => {
    const { status, stdout } = await chalkmark("data", "check", "--data", corporaFolder);
    const lines = stdout.replace(/ +/g, " ").split("\n");
    expect(status).toBe(0);
    expect(lines).toContain("Total test 56 196 252");
    expect(lines).toContain("Unseen answers (UA) 439 (35%) 540 (9%) 979 (14%)");
    expect(lines).toContain("irrelevant 113 (3%) 36 (3%) 1115 (22%) 1548 (27%)");
    expect(stdout.match(/as published/g)).toHaveLength(5);
  });
});
