import {
  type ArchiveFormat,
  bytesSource,
  damagedFile,
  isChalkmarkError,
  messageOf,
  unpackArchive,
} from "@chalkmark/internal";
import { sha256 } from "@noble/hashes/sha2";
import { AssessError } from "./errors.ts";
import type { FittedMember } from "./member.ts";

export const MODEL_FORMAT: ArchiveFormat = { kind: "model", version: 2 };

export const FAMILIES = {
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
  /** Fingerprints of the training rows, from format 2 on. */
  trained?: Float64Array;
}

/** Opens a model from the bytes of its file. */
export async function unpackModel<Model extends StoredModel, Opened>(
  bytes: Uint8Array,
  family: Family,
  open: (model: Model) => Promise<Opened>,
): Promise<Opened> {
  if (!ArrayBuffer.isView(bytes))
    throw new AssessError("bad-input", "Give the model as a Uint8Array.");
  const source = bytesSource(bytes, "This data");
  const { content } = await unpackArchive(MODEL_FORMAT, source, sha256.create());
  return openStored(content, source.name, family, open);
}

/**
 * Hands the content of the file `name` to `open`, if it is a model of the given family. The checksum
 * catches accidents; content that is whole but malformed fails in `open`, and is reported as damage too.
 */
export async function openStored<Model extends StoredModel, Opened>(
  content: unknown,
  name: string,
  family: Family,
  open: (model: Model) => Promise<Opened>,
): Promise<Opened> {
  const model = content as Model | null;
  if (!Array.isArray(model?.members) || !Object.hasOwn(FAMILIES, model.family)) {
    throw damagedFile(name, "it names no task or no members");
  }
  if (model.family !== family) {
    throw new AssessError(
      "wrong-model",
      `${name} is a model that ${FAMILIES[model.family]}, not one that ${FAMILIES[family]}.`,
    );
  }
  try {
    return await open(model);
  } catch (error) {
    const malformed = error instanceof TypeError || error instanceof RangeError;
    throw malformed && !isChalkmarkError(error) ? damagedFile(name, messageOf(error)) : error;
  }
}
