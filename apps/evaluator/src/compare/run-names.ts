import { resolve, sep } from "node:path";
import { indicesByKey, pick } from "@chalkmark/internal";
import type { Way } from "@chalkmark/metrics-sra";
import { someOf } from "../score/errors.ts";
import { UsageError } from "../shell/usage-error.ts";

/** A system, with one file of predictions or one for each label scheme. */
export interface Run {
  name: string;
  files: { path: string; way?: Way }[];
}

const WAY_MARK: RegExp = /(?:^|[-_. ])([532])-?way(?=$|[-_. ])/i;

/**
 * Names each run after its file, or after the nearest folders that tell it apart. Files that differ
 * only by a mark such as `3way`, in their name or their folder's, are one run.
 */
export function nameRuns(paths: readonly string[]): Run[] {
  const parsed = paths.map(parsePath);
  const runs = [...indicesByKey(parsed.map(({ parts }) => parts.join("/"))).values()].map((rows) =>
    pick(parsed, rows),
  );
  const names = shortNames(runs.map(([{ parts }]) => parts));
  return runs.map((files, at) => {
    if (new Set(files.map(({ way }) => way)).size < files.length) {
      const given = someOf(files.map(({ path }) => path));
      throw new UsageError(`The run "${names[at]}" is given twice: ${given}. Drop or rename one.`);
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

function parsePath(path: string): { path: string; parts: string[]; way?: Way } {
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
