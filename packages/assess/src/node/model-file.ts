import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import { readArchive, writeArchive } from "@chalkmark/internal/node";
import { AssessError } from "../engine/errors.ts";
import {
  FAMILIES,
  type Family,
  MODEL_FORMAT,
  openStored,
  type StoredModel,
} from "../engine/model-file.ts";

export async function writeModel(path: string, model: StoredModel): Promise<void> {
  await writeArchive(MODEL_FORMAT, path, model);
}

/** Reads a model of the given family and hands it to `open`. */
export async function readModel<Model extends StoredModel, Opened>(
  path: string,
  family: Family,
  open: (model: Model) => Promise<Opened>,
): Promise<Opened> {
  return openStored((await readArchive(MODEL_FORMAT, path)).content, path, family, open);
}

/** Where the bundled model of a family and preset lies, whether or not it is there yet. */
export function bundledModelPath(family: Family | "judge", preset: string): string {
  // A program that was bundled as CommonJS has no `import.meta`.
  const require = createRequire(import.meta.url ?? resolve("index.js"));
  const manifest = require.resolve("@chalkmark/assess/package.json");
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
