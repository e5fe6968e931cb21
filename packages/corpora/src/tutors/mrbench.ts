import { isObject, type JsonObject, mapOf } from "@chalkmark/internal";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { CorporaError, type Place, quote } from "../errors.ts";
import { readText } from "../files/decode.ts";
import { parseJson } from "../files/json.ts";
import { openFile, type Source } from "../files/source.ts";
import { LIMITS } from "../limits.ts";
import { checkOptions } from "../options.ts";
import { cleanText, modelText } from "../text.ts";
import { annotationKey } from "./dimensions.ts";
import { expectedAnswer } from "./expected.ts";
import { type AnnotationReader, annotationReader } from "./labels.ts";
import type { MrBench, MrBenchOptions, TutorResponse } from "./types.ts";

/**
 * Where a dialogue of MRBench keeps its responses: in V3, and in V1 and V2.
 *
 * @example
 * const isMrBench = RESPONSE_KEYS.some((key) => table.columns.includes(key));
 */
export const RESPONSE_KEYS: readonly string[] = ["tutor_responses", "anno_llm_responses"];

/** Labels by dimension for one response. */
export type Annotation = ReadonlyMap<string, string> | Readonly<Record<string, string>>;

/**
 * Reads MRBench V1, V2 or V3, or a submission. Texts are trimmed and lose their no-break spaces.
 *
 * @example
 * const { responses } = await readMrBench("mrbench_v3_devset.json");
 * responses[0].labels.get("actionability"); // "Yes"
 */
export async function readMrBench(source: Source, options: MrBenchOptions = {}): Promise<MrBench> {
  checkOptions("readMrBench", options, "labels encoding onWarning signal");
  const file = await openFile(source);
  const json = parseJson(await readText(file, options), file.name);
  return parseMrBench(Array.isArray(json) ? json : [json], file.name, options);
}

export function responsesKey(dialogue: JsonObject): string | undefined {
  return RESPONSE_KEYS.find((key) => dialogue[key] !== undefined && dialogue[key] !== null);
}

export function parseMrBench(
  records: readonly unknown[],
  file: string,
  options: MrBenchOptions,
): MrBench {
  const readLabels = annotationReader(options.labels);
  const responses = records.flatMap((record, index) =>
    parseDialogue(record, index, file, readLabels),
  );
  if (responses.length === 0) throw new CorporaError("empty", { file }, "it holds no responses.");
  return { responses, dialogues: records as JsonObject[] };
}

/**
 * The shared task's submission format: the file's dialogues, in which each response's `annotation`
 * holds the given labels and no others. `annotations` follows the order of `responses`.
 *
 * @example
 * toSubmission(test, test.responses.map(() => ({ identity: "GPT4" })));
 * // [{ …, tutor_responses: { Tutor_1: { response, annotation: { Tutor_Identification: "GPT4" } } } }]
 */
export function toSubmission(
  { dialogues, responses }: MrBench,
  annotations: readonly Annotation[],
): Record<string, unknown>[] {
  if (annotations.length !== responses.length) {
    const reason = `there are ${responses.length} responses but ${annotations.length} annotations.`;
    throw new CorporaError("wrong-length", { file: "The submission" }, reason);
  }
  let next = 0;
  return dialogues.map((dialogue) => {
    const key = responsesKey(dialogue) as string;
    const entries = Object.entries(dialogue[key] as JsonObject).map(([tutor, entry]) => {
      const original = isObject(entry) ? entry : { response: entry };
      return [tutor, { ...original, annotation: annotationObject(annotations[next++]) }];
    });
    return { ...dialogue, [key]: Object.fromEntries(entries) };
  });
}

/**
 * Writes `toSubmission`'s result as JSON.
 *
 * @example
 * await writeSubmission("predictions.json", test, labels.map((actionability) => ({ actionability })));
 */
export async function writeSubmission(
  path: string,
  file: MrBench,
  annotations: readonly Annotation[],
): Promise<void> {
  await writeFileAtomic(path, `${JSON.stringify(toSubmission(file, annotations), null, 2)}\n`);
}

function annotationObject(annotation: Annotation): Record<string, string> {
  const entries = [...mapOf(annotation)];
  return Object.fromEntries(entries.map(([name, label]) => [annotationKey(name), label]));
}

function parseDialogue(
  record: unknown,
  dialogue: number,
  file: string,
  readLabels: AnnotationReader,
): TutorResponse[] {
  const where = { file, place: `dialogue ${dialogue + 1}` };
  const entries = isObject(record) ? record[responsesKey(record) ?? RESPONSE_KEYS[0]] : undefined;
  if (!isObject(record) || !isObject(entries)) {
    throw badRecord(where, 'it needs "tutor_responses": an object with an entry for each tutor.');
  }
  if (typeof record.conversation_history !== "string") {
    throw badRecord(where, 'it needs "conversation_history" as text.');
  }
  const history = modelText(record.conversation_history, "the history", where, LIMITS.recordLength);
  const id = record.conversation_id ?? dialogue + 1;
  if (typeof id === "object") throw badRecord(where, '"conversation_id" must be text.');
  return Object.entries(entries).map(([tutor, entry]) => {
    const at = { file, place: `${where.place}, tutor ${quote(tutor)}` };
    const fields = isObject(entry) ? entry : { response: entry };
    if (typeof fields.response !== "string") throw badRecord(at, 'it needs "response" as text.');
    return {
      dialogue,
      dialogueId: cleanText(String(id)),
      history,
      tutor: cleanText(tutor),
      response: modelText(fields.response, "the response", at),
      labels: readLabels(fields.annotation, at),
      expectedAnswer: expectedAnswer(record.expected_answer ?? record.Ground_Truth_Solution, where),
      // Every dialogue of MRBench was chosen because it ends in a mistake.
      studentCorrect: false,
    };
  });
}

function badRecord(where: Place, reason: string): CorporaError {
  return new CorporaError("bad-record", where, reason);
}
