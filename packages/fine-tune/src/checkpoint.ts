import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { type ArchiveFormat, damagedFile } from "@chalkmark/internal";
import { readArchive, writeArchive } from "@chalkmark/internal/node";
import type { TrainerState } from "@chalkmark/onnx-grad";
import { z } from "zod";
import { FineTuneError } from "./errors.ts";
import { sequencesOf } from "./passages.ts";
import type { TrainingPlan } from "./plan.ts";
import { type EpochRecord, epochRecordSchema, storedWeightSchema } from "./state.ts";
import type { StoredWeight } from "./stored-weights.ts";

const FORMAT: ArchiveFormat = { kind: "training checkpoint", version: 1 };
const EVEN: string = JSON.stringify("even");

/** What makes two runs the same run. */
export interface RunIdentity {
  /** A digest of the tokens, the labels and the split. */
  data: string;
  /** Each setting as JSON, by name. */
  settings: Record<string, string>;
}

/** How far a run has come. */
export interface RunProgress {
  /** One record for each finished epoch. */
  history: EpochRecord[];
  /** The loss of each step so far in the present epoch. */
  losses: number[];
  /** The weights after the epoch with the best held-out score. */
  best?: StoredWeight[];
}

export interface Checkpoint {
  run: RunIdentity;
  progress: RunProgress;
  trainer: TrainerState;
}

/** The trainer checks its own state against the model. */
const checkpointSchema: z.ZodType<Checkpoint> = z.object({
  run: z.object({ data: z.string(), settings: z.record(z.string(), z.string()) }),
  progress: z.object({
    history: z.array(epochRecordSchema),
    losses: z.array(z.number()),
    best: z.array(storedWeightSchema).optional(),
  }),
  trainer: z.custom<TrainerState>((state) => typeof state === "object" && state !== null),
});

export function identifyRun({ design, passages, targets, split }: TrainingPlan): RunIdentity {
  const hash = createHash("sha256").update(JSON.stringify([targets, split]));
  for (const sequence of sequencesOf([...passages.all, ...passages.watched])) {
    const { ids, typeIds, attentionMask, poolingMask, texts, spans } = sequence;
    hash.update(`${ids.length};`);
    for (const values of [ids, typeIds, attentionMask, poolingMask]) hash.update(values);
    if (spans) hash.update(JSON.stringify([texts, spans]));
  }
  const given = Object.entries(design.settings).filter(([, value]) => value !== undefined);
  return {
    data: hash.digest("hex"),
    settings: Object.fromEntries(given.map(([name, value]) => [name, JSON.stringify(value)])),
  };
}

export async function writeCheckpoint(path: string, checkpoint: Checkpoint): Promise<void> {
  await writeArchive(FORMAT, path, checkpoint);
}

/** Whether a run that asks for any 4-bit weights began on even levels, which it must then keep. */
export async function beganOnEvenLevels(path: string | undefined): Promise<boolean> {
  return (await readAnyCheckpoint(path))?.run.settings.fourBit === EVEN;
}

async function readAnyCheckpoint(path: string | undefined): Promise<Checkpoint | undefined> {
  if (path === undefined || !existsSync(path)) return undefined;
  const { data } = checkpointSchema.safeParse((await readArchive(FORMAT, path)).content);
  if (!data) throw damagedFile(path, "it lacks parts of a checkpoint");
  // Release 0.1 stored `true`, and had even levels only.
  if (data.run.settings.fourBit === "true") data.run.settings.fourBit = EVEN;
  return data;
}

/** The checkpoint of this very run, or nothing if there is no file yet. */
export async function readCheckpoint(
  path: string,
  run: RunIdentity,
): Promise<Checkpoint | undefined> {
  const checkpoint = await readAnyCheckpoint(path);
  if (!checkpoint) return undefined;
  const difference = differenceOf(checkpoint.run, run);
  if (difference === undefined) return checkpoint;
  const message = `${path} is from another run: ${difference}. Delete it or choose another path.`;
  throw new FineTuneError("other-checkpoint", path, message);
}

function differenceOf(saved: RunIdentity, now: RunIdentity): string | undefined {
  const names = Object.keys({ ...saved.settings, ...now.settings });
  const name = names.find((key) => saved.settings[key] !== now.settings[key]);
  if (name !== undefined) {
    return `its ${name} was ${saved.settings[name] ?? "not set"}, and is now ${now.settings[name] ?? "not set"}`;
  }
  return saved.data === now.data ? undefined : "its texts, labels or held-out rows were different";
}
