import { readdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import { fileError } from "@chalkmark/internal/node";
import { CorporaError } from "../errors.ts";
import { isFolder, nameOf, openFile, type Source } from "../files/source.ts";
import { isZip, unzip, zipNames } from "../files/zip.ts";
import { checkCount, LIMITS, tooDeep } from "../limits.ts";
import { isQuestionFile, isSkipped, wayOfPath } from "./layout.ts";

/** The XML files that a file, folder or zip stands for, in order of path, from one copy only. */
export async function questionFiles(source: Source, way?: number): Promise<Source[]> {
  const name = nameOf(source);
  if (await isFolder(source)) {
    return chooseCopy(await listFolder(name), name, way).map((path) => join(name, path));
  }
  const file = await openFile(source);
  if (!isZip(file)) return [{ name, bytes: await file.bytes() }];
  const paths = new Set(chooseCopy(await zipNames(file), name, way));
  const entries = await unzip(file, (path) => paths.has(path));
  return [...paths].map((path) => ({
    name: `${name}/${path}`,
    bytes: entries.get(path) as Uint8Array,
  }));
}

/** The publisher's 3-way zip holds every answer twice, once for each of its label schemes. */
function chooseCopy(paths: string[], file: string, way?: number): string[] {
  const found = paths.filter(isQuestionFile).sort();
  if (found.length === 0) {
    const reason = "it holds no SemEval XML files. Name the file to read, such as a CSV or a zip.";
    throw new CorporaError("empty", { file }, reason);
  }
  const ways = new Set(found.map(wayOfPath));
  const chosen = way !== undefined && ways.has(way) ? way : Math.max(...ways);
  return found.filter((path) => wayOfPath(path) === chosen);
}

/** Relative paths of a folder's files. Links are followed, each folder once. */
async function listFolder(root: string): Promise<string[]> {
  const paths: string[] = [];
  const visited = new Set<string>();
  const visit = async (relative: string, depth: number): Promise<void> => {
    const folder = join(root, relative);
    if (depth > LIMITS.nesting) throw tooDeep({ file: root });
    const entries = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
      throw fileError("read", folder, error);
    });
    const real = await realpath(folder);
    if (visited.has(real)) return;
    visited.add(real);
    checkCount(root, paths.length + visited.size + entries.length, "entries");
    for (const entry of entries) {
      const path = join(relative, entry.name);
      const linked = entry.isSymbolicLink() && (await isFolder(join(root, path)));
      if (!entry.isDirectory() && !linked) paths.push(path);
      else if (!isSkipped(entry.name)) await visit(path, depth + 1);
    }
  };
  await visit("", 0);
  return paths;
}
