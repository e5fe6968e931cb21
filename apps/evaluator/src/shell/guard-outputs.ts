import { access, constants, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileError } from "@chalkmark/internal/node";
import type { Terminal } from "./terminal.ts";
import { UsageError } from "./usage-error.ts";

/** The files that a command reads and writes. Flags that were not given may stay `undefined`. */
export interface CommandFiles {
  inputs: readonly (string | undefined)[];
  outputs: readonly (string | undefined)[];
  /** Replace an output whatever it holds. An input is never replaced. */
  force?: boolean;
}

/**
 * Refuses, before any work is done, an output that is an input under any name or link, that
 * replaces a corpus file in an input folder, that is another output, or that cannot be written.
 */
export async function guardOutputs(
  { inputs, outputs }: CommandFiles,
  _terminal?: Terminal,
): Promise<void> {
  const read = await Promise.all(given(inputs).map(locate));
  const written = await Promise.all(given(outputs).map(locate));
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
    await checkWritable(output);
  }
}

interface Located {
  path: string;
  /** Absolute, with every link resolved. */
  real: string;
  /** Device and inode, which also see through hard links and case-blind disks. */
  identity?: string;
  isFolder: boolean;
}

function given(paths: readonly (string | undefined)[]): string[] {
  return paths.filter((path) => path !== undefined);
}

async function locate(path: string): Promise<Located> {
  const found = await stat(path, { bigint: true }).catch(() => undefined);
  return {
    path,
    real: await realLocation(resolve(path)),
    identity: found?.ino ? `${found.dev}:${found.ino}` : undefined,
    isFolder: found?.isDirectory() ?? false,
  };
}

async function realLocation(path: string): Promise<string> {
  if (dirname(path) === path) return path;
  return realpath(path).catch(async () => join(await realLocation(dirname(path)), basename(path)));
}

function isSame(one: Located, other: Located): boolean {
  return one.real === other.real || (one.identity !== undefined && one.identity === other.identity);
}

/** A folder is read for its XML and zip files; results saved beside them may be replaced. */
function holds(folder: Located, file: Located): boolean {
  const isCorpusFile = file.identity !== undefined && /\.(xml|zip)$/i.test(file.real);
  return folder.isFolder && isCorpusFile && file.real.startsWith(join(folder.real, "/"));
}

async function checkWritable({ path, real, isFolder }: Located): Promise<void> {
  if (isFolder || /[/\\]$/.test(path)) throw fileError("write", path, { code: "EISDIR" });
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
