import { resolve, sep } from "node:path";
import { indicesByKey, listOf, pick } from "@chalkmark/internal";
import type { Way } from "@chalkmark/metrics-sra";
import { badOption } from "../errors.ts";

/** A system, with one file of predictions, or one for each label scheme or test set. */
export interface Run {
  name: string;
  files: { path: string; way?: Way }[];
}

interface Parsed {
  path: string;
  parts: string[];
  way?: Way;
  set?: string;
}

const WAY_MARK: RegExp = /(?:^|[-_. ])([532])-?way(?=$|[-_. ])/i;
const SET_MARK: RegExp = /[-_. ](u[aqd]|unseen[-_ ]?(?:answers|questions|domains))$|^(u[aqd])$/i;

/**
 * Names each run after its file, or after the nearest folders that tell it apart. Files that differ
 * only by a mark such as `3way` in their name or their folder's, or by an ending such as `-ua`, are
 * one run.
 */
export function nameRuns(paths: readonly string[]): Run[] {
  const parsed = joinTestSets(paths.map(parsePath));
  const runs = [...indicesByKey(parsed.map(({ parts }) => parts.join("/"))).values()].map((rows) =>
    pick(parsed, rows),
  );
  const names = shortNames(runs.map(([{ parts }]) => parts));
  return runs.map((files, at) => {
    if (new Set(files.map(({ way, set }) => `${way} ${set}`)).size < files.length) {
      const given = listOf(files.map(({ path }) => path));
      throw badOption(`The run "${names[at]}" is given twice: ${given}. Drop or rename one.`);
    }
    return { name: names[at], files: files.map(({ path, way }) => ({ path, way })) };
  });
}

/** The run that a name or a path stands for. */
export function findRun(runs: readonly Run[], given: string): Run | undefined {
  return (
    runs.find(({ name }) => name === given) ??
    runs.find(({ files }) => files.some(({ path }) => resolve(path) === resolve(given))) ??
    runs.find(
      ({ name }) =>
        name.toLowerCase() === parsePath(given).parts.at(-1)?.toLowerCase() && !given.includes(sep),
    )
  );
}

/** Takes a test set's mark off the names that have no other difference. */
function joinTestSets(all: readonly Parsed[]): Parsed[] {
  const unmarked = all.map((file): Parsed => {
    const name = file.parts.at(-1) ?? "";
    const parts = [...file.parts.slice(0, -1), name.replace(SET_MARK, "")].filter(Boolean);
    return { ...file, parts, set: SET_MARK.exec(name)?.[0].toLowerCase() };
  });
  return unmarked.map((file, at) => {
    const isSibling = ({ parts, set }: Parsed): boolean =>
      set !== undefined && set !== file.set && parts.join("/") === file.parts.join("/");
    return file.set !== undefined && unmarked.some(isSibling) ? file : all[at];
  });
}

function parsePath(path: string): Parsed {
  const parts = resolve(path)
    .replace(/\.[a-z]+(\.gz)?$/i, "")
    .split(sep);
  const nearest = parts.slice(-2);
  const mark = nearest.map((part) => WAY_MARK.exec(part)?.[1]).findLast(Boolean);
  const unmarked = nearest.map((part) =>
    WAY_MARK.test(part) ? part.replace(WAY_MARK, "").replace(/^[-_. ]/, "") : part,
  );
  return {
    path,
    parts: [...parts.slice(0, -2), ...unmarked].filter(Boolean),
    way: mark ? (Number(mark) as Way) : undefined,
  };
}

function shortNames(paths: readonly string[][]): string[] {
  const allEndIn = (last?: string): boolean =>
    paths.every((parts) => parts.length > 1 && parts.at(-1) === last);
  if (paths.length > 1 && allEndIn(paths[0].at(-1)))
    return shortNames(paths.map((parts) => parts.slice(0, -1)));
  return paths.map((parts) => {
    for (let depth = 1; depth < parts.length; depth++) {
      const name = parts.slice(-depth).join("/");
      if (paths.filter((other) => other.slice(-depth).join("/") === name).length === 1) return name;
    }
    return parts.join("/");
  });
}
