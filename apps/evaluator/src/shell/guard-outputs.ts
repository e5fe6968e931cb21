import type { BigIntStats } from "node:fs";
import { access, constants, open, stat } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { messageOf } from "@chalkmark/internal";
import { fileError, realLocation, watchWrites } from "@chalkmark/internal/node";
import type { ClassFile } from "@chalkmark/marking/node";
import { isRememberedOutput, rememberOutput } from "./fingerprints.ts";
import { lock } from "./lock.ts";
import type { Terminal } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** An output whose command knows more about what may be replaced. */
export interface TestedOutput {
  path: string | undefined;
  /** Decides about a file that is not empty. `unchanged` says whether it is just as this command wrote it. */
  mayReplace?(path: string, unchanged: boolean): boolean | Promise<boolean>;
  /** Reads the class whose teacher's marks the new file will hold. */
  marksFrom?(): Promise<ClassFile>;
  /** Whether it is the user's own file, edited in place. It then never counts as an earlier output. */
  isUsers?: boolean;
}

/** The files that a command reads and writes. Flags that were not given may stay `undefined`. */
export interface CommandFiles {
  inputs: readonly (string | undefined)[];
  outputs: readonly (string | TestedOutput | undefined)[];
  /** Replace an output that this command did not write. Inputs and teachers' marks are kept even so. */
  force?: boolean;
}

interface Located extends TestedOutput {
  path: string;
  /** Absolute, with every link resolved. */
  real: string;
  found?: BigIntStats;
}

/**
 * Refuses, before any work is done, an output that is an input or another output under any name,
 * that cannot be written, that another run is writing, or that holds anything but this command's
 * own earlier output. Until the command ends, it keeps other runs out, and stops a write over a
 * file that a person has saved meanwhile.
 */
export async function guardOutputs(
  { inputs, outputs, force }: CommandFiles,
  terminal: Terminal,
): Promise<void> {
  const [read, written] = [await locateAll(inputs), await locateAll(outputs)];
  for (const [index, output] of written.entries()) {
    const input = read.find((file) => isSame(file, output) || holds(file, output));
    if (input) {
      throw new UsageError(
        `Writing ${output.path} would overwrite the input ${input.path}. Choose another name.`,
      );
    }
    if (written.slice(0, index).some((other) => isSame(other, output))) {
      throw new UsageError(`Two outputs are both ${output.path}. Give each its own name.`);
    }
    if (isStream(output)) continue;
    await checkWritable(output);
    await lock({ key: output.real, name: output.path }, terminal);
    await checkReplaceable(output, terminal.command, force);
    watch(output, force, terminal);
  }
}

/** Whether two paths lead to one file. */
export async function isSameFile(one: string, other: string | undefined): Promise<boolean> {
  const [first, second] = await locateAll([one, other]);
  return second?.found !== undefined && isSame(first, second);
}

async function locateAll(files: CommandFiles["outputs"]): Promise<Located[]> {
  const located: Located[] = [];
  for (const file of files) {
    const { path, ...tested }: TestedOutput = typeof file === "object" ? file : { path: file };
    if (path === undefined) continue;
    const real = await realLocation(path).catch(() => resolve(path));
    located.push({ path, ...tested, real, found: (await look(path)) ?? (await look(real)) });
  }
  return located;
}

function look(path: string): Promise<BigIntStats | undefined> {
  return stat(path, { bigint: true }).catch(() => undefined);
}

/** Device and inode also see through hard links and case-blind disks. */
function isSame({ real, found }: Located, other: Located): boolean {
  if (real === other.real) return true;
  return !!found?.ino && found.ino === other.found?.ino && found.dev === other.found.dev;
}

/** A folder is read for its XML and zip files; results saved beside them may be replaced. */
function holds(folder: Located, { real, found }: Located): boolean {
  const isCorpusFile = found !== undefined && /\.(xml|zip)$/i.test(real);
  return isCorpusFile && !!folder.found?.isDirectory() && real.startsWith(join(folder.real, "/"));
}

/** A pipe, or a device such as /dev/null, holds nothing to lose. */
function isStream({ found }: Located): boolean {
  return found !== undefined && (found.isFIFO() || found.isCharacterDevice());
}

async function checkWritable({ path, real, found }: Located): Promise<void> {
  if (found?.isDirectory() || /[/\\]$/.test(path)) {
    throw fileError("write", path, { code: "EISDIR" });
  }
  // Missing folders are made later, so it is the nearest one that exists which must allow it.
  for (let folder = dirname(real); ; folder = dirname(folder)) {
    try {
      return await access(join(folder, "/"), constants.W_OK);
    } catch (error) {
      const missing = (error as NodeJS.ErrnoException).code === "ENOENT";
      if (!missing || dirname(folder) === folder) throw fileError("write", path, error);
    }
  }
}

async function checkReplaceable(
  { path, real, found, mayReplace, marksFrom }: Located,
  command: string,
  force: boolean | undefined,
): Promise<void> {
  if (!found) return;
  if (!force) {
    // Fails for a read-only file and, on Windows, for one that a spreadsheet has open.
    const file = await open(real, "r+").catch((error: unknown) => {
      throw fileError("write", path, error);
    });
    await file.close();
  }
  if (found.isFile() && found.size === 0n) return;
  const unchanged = found.isFile() && (await isRememberedOutput(command, real));
  // An unchanged output holds only copies of a teacher's marks, unless its command knows better.
  if (unchanged && !mayReplace) return;
  const { protectMarks } = await import("@chalkmark/marking/node");
  await protectMarks(path, marksFrom);
  if (force || (await mayReplace?.(path, unchanged))) return;
  throw new UsageError(
    `${path} already exists, and ${command} did not write it here, or it has been changed since. Choose another name, or add --force to replace it.`,
  );
}

function watch(
  { path, real, found, isUsers }: Located,
  force: boolean | undefined,
  terminal: Terminal,
): void {
  const stop = watchWrites(({ target, partial, beforeReplacing }) => {
    if (target !== real) return;
    beforeReplacing.push(async () => {
      if (!isUsers)
        await rememberOutput(terminal.command, partial).catch((error: unknown) =>
          terminal.warn(`to replace ${path} later will need --force: ${messageOf(error)}`),
        );
      const now = await look(real);
      if (!force && now?.size && (now.mtimeNs !== found?.mtimeNs || now.size !== found.size)) {
        throw new UsageError(
          `${path} was saved by another program meanwhile, so it is left as it is.`,
        );
      }
      found = await look(partial);
    });
  });
  terminal.atEnd(stop);
}
