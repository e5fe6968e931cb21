// Checks each package, as it is packed, with publint and attw.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@chalkmark/internal";
import { run } from "./run.ts";
import { pack } from "./tarballs.ts";

const folder: string = await mkdtemp(join(tmpdir(), "chalkmark-"));
try {
  for (const { name, tarball } of await pack(folder)) {
    await Promise.all([
      run(["publint", "run", tarball, "--strict"]),
      run(["attw", tarball, "--no-definitely-typed"]),
    ]);
    console.log(`${name} passes publint and attw.`);
  }
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
} finally {
  await rm(folder, { recursive: true });
}
