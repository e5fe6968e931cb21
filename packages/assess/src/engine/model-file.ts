import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { isChalkmarkError, messageOf } from "@chalkmark/internal";
import {
  type ArchiveFormat,
  damagedFile,
  readArchive,
  writeArchive,
} from "@chalkmark/internal/node";
import { AssessError } from "./errors.ts";
import type { FittedMember } from "./member.ts";

const FORMAT: ArchiveFormat = { kind: "model", version: 1 };

const FAMILIES = {
  answers: "grades students' answers",
  dimensions: "assesses tutors' responses",
  identity: "identifies tutors",
} as const;

/** What a model is for. */
export type Family = keyof typeof FAMILIES;

/** What every model file holds. Each family adds its labels and combiners. */
export interface StoredModel {
  family: Family;
  preset: string;
  seed: number;
  members: FittedMember[];
}

export async function writeModel(path: string, model: StoredModel): Promise<void> {
  await writeArchive(FORMAT, path, model);
}

/**
 * Reads a model of the given family and hands it to `open`. The checksum catches accidents; content
 * that is whole but malformed fails in `open`, and is reported as damage too.
 */
export async function readModel<Model extends StoredModel, Opened>(
  path: string,
  family: Family,
  open: (model: Model) => Promise<Opened>,
): Promise<Opened> {
  const model = (await readArchive(FORMAT, path)).content as Model | null;
  if (!Array.isArray(model?.members) || !Object.hasOwn(FAMILIES, model.family)) {
    throw damagedFile(path, "it names no task or no members");
  }
  if (model.family !== family) {
    throw new AssessError(
      "wrong-model",
      `${path} is a model that ${FAMILIES[model.family]}, not one that ${FAMILIES[family]}.`,
    );
  }
  try {
    return await open(model);
  } catch (error) {
    const malformed = error instanceof TypeError || error instanceof RangeError;
    throw malformed && !isChalkmarkError(error) ? damagedFile(path, messageOf(error)) : error;
  }
}

/** Where the bundled model of a family and preset lies, whether or not it is there yet. */
export function bundledModelPath(family: Family, preset: string): string {
  const manifest = createRequire(import.meta.url).resolve("@chalkmark/assess/package.json");
  return join(dirname(manifest), "models", `${family}-${preset}.chalkmark`);
}

/** The path of a bundled model, or an error that says how to get one for this preset. */
export function findBundledModel(family: Family, preset = "fast"): string {
  const path = /^[a-z-]+$/.test(preset) && bundledModelPath(family, preset);
  if (path && existsSync(path)) return path;
  throw new AssessError(
    "no-bundled-model",
    `No bundled model ${FAMILIES[family]} with the preset "${preset}". ` +
      'Use "fast" or "accurate", or train a model with that preset and give its path.',
  );
}
