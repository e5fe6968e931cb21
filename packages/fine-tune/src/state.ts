import { z } from "zod";
import { FineTuneError } from "./errors.ts";
import type { Head } from "./heads.ts";
import { type FineTuneSettings, type Settings, settingsSchema } from "./settings.ts";
import { BLOCK, type StoredWeight } from "./stored-weights.ts";

/** What one epoch of training gave. */
export interface EpochRecord {
  /** The mean training loss. */
  loss: number;
  /** On the held-out rows, as a mean over the heads. Absent without early stopping. */
  heldOut?: { macroF1: number; loss: number };
  /** The logits of the texts in `watch`, by head, text and class. A dialogue is read in one order. */
  watched?: number[][][];
}

/** A classifier as plain data: what was trained, and the name of the model that has the rest. */
export interface ClassifierState {
  /** Its `revision` is the commit that was trained from. */
  settings: FineTuneSettings;
  heads: Head[];
  /** Whether the model has embeddings for `[R_START]` and `[R_END]`. */
  markers: boolean;
  /** Whether training had a pooling mask, which an exported model then takes as an input. */
  masked: boolean;
  history: EpochRecord[];
  weights: StoredWeight[];
}

export interface CheckedState extends ClassifierState {
  settings: Settings;
}

export const epochRecordSchema: z.ZodType<EpochRecord> = z.object({
  loss: z.number(),
  heldOut: z.object({ macroF1: z.number(), loss: z.number() }).optional(),
  watched: z.array(z.array(z.array(z.number()))).optional(),
});

const floats: z.ZodType<Float32Array> = z.instanceof(Float32Array);

export const storedWeightSchema: z.ZodType<StoredWeight> = z.union([
  z.object({ name: z.string(), values: floats }),
  z
    .object({ name: z.string(), codes: z.instanceof(Int8Array), scales: floats })
    .refine(({ codes, scales }) => scales.length === Math.ceil(codes.length / BLOCK)),
]);

const stateSchema: z.ZodType<CheckedState> = z.object({
  settings: settingsSchema,
  heads: z.array(z.object({ name: z.string(), classes: z.array(z.string()).min(2) })).min(1),
  markers: z.boolean(),
  masked: z.boolean(),
  history: z.array(epochRecordSchema),
  weights: z.array(storedWeightSchema),
});

export function checkState(state: unknown, name: string): CheckedState {
  const result = stateSchema.safeParse(state);
  if (result.success) {
    const { settings } = result.data;
    // Release 0.1 stored `true`, and had even levels only.
    if (settings.fourBit === true) settings.fourBit = "even";
    return result.data;
  }
  const [{ path, message }] = result.error.issues;
  throw badState(name, `${path.join(".") || "its content"} is wrong (${message})`);
}

export function badState(name: string, reason: string): FineTuneError {
  return new FineTuneError("bad-state", name, `${name} is not a usable classifier: ${reason}.`);
}
