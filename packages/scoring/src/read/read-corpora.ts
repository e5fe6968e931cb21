import {
  cellText,
  dimensionName,
  type LabelLine,
  RESPONSE_KEYS,
  type SemEvalAnswer,
  type TutorResponse,
} from "@chalkmark/corpora";
import { isObject, type JsonObject, mapOf, objectOrEmpty } from "@chalkmark/internal";
import { type LabelNamer, remembered } from "./label-names.ts";
import { testSetName } from "./test-sets.ts";
import type { LabelRow, LabelSource, Side } from "./types.ts";

/** The labels of SemEval's or SAF's XML, or of the organisers' files. */
export function answerSource(
  name: string,
  answers: readonly (Omit<LabelLine, "label"> & Partial<SemEvalAnswer>)[],
  labelOf: LabelNamer,
): LabelSource {
  // SAF's English and German questions are reported apart, and a run may attempt only one.
  const isMixed = new Set(answers.map(({ language }) => language)).size > 1;
  const testSetOf = remembered((written) => {
    const [set, language] = written.split("\n");
    const found = testSetName(set);
    return { ...found, name: `${found.name} ${isMixed ? language : ""}`.trim() };
  });
  const rows = answers.map((answer, at): LabelRow => {
    const set = [answer.corpus, answer.split].filter(Boolean).join(" ");
    return {
      number: at + 1,
      id: answer.id,
      label: labelOf(answer.label ?? ""),
      testSet: set ? testSetOf(`${set}\n${answer.language ?? ""}`) : undefined,
      group: answer.questionId || answer.question || undefined,
      context: answer.question,
      text: answer.answer,
    };
  });
  return { name, rows: () => rows };
}

/** For each response of a dialogue, its fields that may hold labels, such as `annotation`. */
export function responseFields(dialogue: JsonObject): Map<string, unknown>[] {
  const responses = RESPONSE_KEYS.map((key) => dialogue[key]).find(isObject) ?? {};
  return Object.values(responses)
    .map(objectOrEmpty)
    .map((own) => mapOf({ ...objectOrEmpty(own.annotation), ...own }));
}

/**
 * A row for each response and dimension. In gold, a response's key is also its tutor's identity.
 * `field` is what holds the labels, if it is not `annotation`.
 */
export function responseSource(
  name: string,
  responses: readonly TutorResponse[],
  { side, fields, field }: { side: Side; fields: Map<string, unknown>[]; field?: string },
  labelOf: LabelNamer,
): LabelSource {
  const labels = responses.map((response, at) =>
    field === undefined ? response.labels : labelsIn(fields[at].get(field)),
  );
  const annotated = new Set(labels.flatMap((own) => [...own.keys()]));
  const keyIsLabel = side === "gold" && !annotated.has("identity");
  const rows = [...annotated, ...(keyIsLabel ? ["identity"] : [])].flatMap((dimension) =>
    responses.map(
      ({ dialogueId, tutor, response }, at): LabelRow => ({
        number: at + 1,
        id: `${dialogueId}/${tutor}`,
        isMadeUp: true,
        label: labelOf(
          keyIsLabel && dimension === "identity" ? tutor : (labels[at].get(dimension) ?? ""),
        ),
        dimension: dimension || undefined,
        group: dialogueId,
        text: response,
      }),
    ),
  );
  async function rivals(): Promise<string[]> {
    const known = new Set(rows.flatMap(({ label }) => label ?? []));
    const dimensions = [...annotated];
    const isRival = ([key, value]: [string, unknown]): boolean => {
      const own = dimensionName(key);
      const isOwnDimension =
        annotated.has(own) && !dimensions.some((other) => other !== own && own.includes(other));
      if (key === "annotation" || key === "response" || isOwnDimension) return false;
      return [...labelsIn(value).values()].some((label) => known.has(labelOf(label) ?? ""));
    };
    const keys = fields.flatMap((own) => [...own].filter(isRival).map(([key]) => key));
    return ["annotation", ...new Set(keys)];
  }
  return { name, rows: () => rows, rivals: field === undefined ? rivals : undefined };
}

/** Labels by dimension. A lone label has no dimension. */
function labelsIn(value: unknown): Map<string, string> {
  const entries = isObject(value) ? Object.entries(value) : value == null ? [] : [["", value]];
  return new Map(
    entries.map(([key, label]) => [dimensionName(String(key)), cellText(label as string)]),
  );
}
