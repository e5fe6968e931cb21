import { createHash } from "node:crypto";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { indicesByKey, type JobOptions } from "@chalkmark/internal";
import { type ArchiveFormat, writeArchive } from "@chalkmark/internal/node";
import { normaliseText } from "@chalkmark/text-features";
import {
  type ExtraMeasures,
  type RankingSettings,
  rankingMember,
} from "../../answers/members/ranking.ts";
import type { Answer, AnswerInput } from "../../answers/types.ts";
import { AssessError, checkOptions } from "../../engine/errors.ts";
import type { Context, Member, RuntimeOptions } from "../../engine/member.ts";
import { cacheName, readCached } from "../cache.ts";
import type { Matcher } from "./soft-recall.ts";
import type { TokenEncoder, TokenVectors } from "./token-vectors.ts";

export type EncoderName = "english" | "multilingual";

export interface MeaningOptions extends RuntimeOptions {
  /** Default `english`. */
  encoder?: EncoderName;
  /** Keeps what was read, for this user alone, so that no answer is encoded twice. */
  folder?: string;
}

/** What a sentence encoder reads in one answer. */
export interface Meaning {
  /** Soft recall of the closest reference comes first. All are 0 where there is no reference. */
  measures: Float32Array;
  /** The answer's sentence vector, of unit length. */
  vector: Float32Array;
}

export interface MeaningReader {
  read(answers: readonly Answer[], job?: JobOptions): Promise<Meaning[]>;
  /** Frees the encoder's memory. */
  close(): Promise<void>;
}

export interface MeaningSettings extends RankingSettings {
  encoder: EncoderName;
}

interface Encoder {
  model: string;
  revision: string;
  /** The id at which its vocabulary's words start. */
  firstWord: number;
}

/** Model files and caches know an encoder by its name alone, so another commit needs another name. */
const ENCODERS: ReadonlyMap<string, Encoder> = new Map([
  [
    "english",
    {
      model: "sentence-transformers/all-MiniLM-L6-v2",
      revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
      firstWord: 1996,
    },
  ],
  [
    "multilingual",
    {
      model: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
      revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
      firstWord: 0,
    },
  ],
]);
/** Answers whose tokens' vectors are held at once. */
const BATCH = 64;

/** One question's answers, each under a digest of its text. */
type Shard = [digest: string, meaning: Meaning][];

const SHARD: ArchiveFormat = { kind: "cached meanings", version: 1 };

/**
 * Reads answers with a sentence encoder, which is loaded only for one that `folder` does not hold.
 *
 * @example
 * const reader = openMeaningReader();
 * const [{ measures, vector }] = await reader.read([{ references: ["It melts."], answer: "It thaws." }]);
 */
export function openMeaningReader(options: MeaningOptions = {}): MeaningReader {
  checkOptions("openMeaningReader", options, "encoder folder device threads onNotice");
  const { model, revision, firstWord } = encoderOf(options.encoder);
  const folder = options.folder && join(options.folder, "meaning");
  let opening: Promise<[TokenEncoder, Matcher]> | undefined;

  async function open(signal?: AbortSignal): Promise<[TokenEncoder, Matcher]> {
    const [{ openTokenEncoder }, { openMatcher }] = await Promise.all([
      import("./token-vectors.ts"),
      import("./soft-recall.ts"),
    ]);
    return [
      await openTokenEncoder({ model, revision }, { ...options, signal }),
      await openMatcher(firstWord),
    ];
  }

  async function readQuestion(
    setting: string[],
    texts: string[],
    job: JobOptions,
  ): Promise<Meaning[]> {
    const name = cacheName("question", [model, setting]);
    const known = new Map(folder ? await readCached<Shard>(folder, name, SHARD) : []);
    const missing = [...new Set(texts)].filter((text) => !known.has(digestOf(text)));
    if (missing.length > 0) {
      opening ??= open(job.signal).catch((error: unknown) => {
        opening = undefined;
        throw error;
      });
      const [encoder, matcher] = await opening;
      const [question, ...references]: TokenVectors[] = await encoder.encode(setting, job);
      while (missing.length > 0) {
        const batch = missing.splice(0, BATCH);
        for (const [at, answer] of (await encoder.encode(batch, job)).entries()) {
          const measures = Float32Array.from(await matcher.measure(question, references, answer));
          known.set(digestOf(batch[at]), { measures, vector: answer.sentence });
        }
      }
      if (folder) {
        await mkdir(folder, { recursive: true, mode: 0o700 });
        await writeArchive(SHARD, join(folder, `${name}.cache`), [...known]);
      }
    }
    return texts.map((text) => known.get(digestOf(text)) as Meaning);
  }

  return {
    async read(answers: readonly Answer[], job: JobOptions = {}): Promise<Meaning[]> {
      const meanings = new Array<Meaning>(answers.length);
      const settings = answers.map(({ question = "", references }) =>
        JSON.stringify([question, ...references.filter((text) => text.trim() !== "")]),
      );
      let done = 0;
      for (const [setting, rows] of indicesByKey(settings)) {
        const texts = rows.map((row) => normaliseText(answers[row].answer));
        const read = await readQuestion(JSON.parse(setting).map(normaliseText), texts, job);
        for (const [at, row] of rows.entries()) meanings[row] = read[at];
        done += rows.length;
        job.onProgress?.({ stage: "Reading for meaning", done, total: answers.length });
      }
      return meanings;
    },
    async close(): Promise<void> {
      const opened = (await opening?.catch(() => undefined)) ?? [];
      opening = undefined;
      for (const part of opened) await part.close();
    },
  };
}

export function encoderOf(name = "english"): Encoder {
  const found = ENCODERS.get(name);
  if (found) return found;
  throw new AssessError(
    "bad-option",
    `No encoder is called "${name}". Use ${[...ENCODERS.keys()].join(" or ")}.`,
  );
}

function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 22);
}

/** The ranking member, with soft recall among its measures. */
export const meaningMember: Member<AnswerInput> = rankingMember(
  ({ encoder }: MeaningSettings, context: Context): ExtraMeasures => {
    const { folder, device, threads, onNotice } = context;
    const reader = openMeaningReader({ encoder, folder, device, threads, onNotice });
    return {
      of: async (inputs: readonly AnswerInput[], job?: JobOptions): Promise<Float32Array[]> =>
        (await reader.read(inputs, job)).map(({ measures }) => measures),
      close: reader.close,
    };
  },
);
