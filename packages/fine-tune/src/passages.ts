import { deriveSeed, indicesByKey, range } from "@chalkmark/internal";
import {
  type DialogueOptions,
  type Encoded,
  encodeDialogue,
  type ResponseTexts,
  type TextInput,
  type Tokenizer,
} from "@chalkmark/tokenize-augment";
import { FineTuneError } from "./errors.ts";

/** What a classifier labels. With the `dialogue` setting it is a response with its rivals. */
export type Text = TextInput | ResponseTexts;

/** The tokens of one pass through the model. */
export interface Sequence extends Encoded {
  /** The indices of the texts that it gives logits for. */
  texts: number[];
  /** In a dialogue, where each of those texts lies. */
  spans?: { start: number; end: number }[];
}

/** What a batch is made of: one text, or the responses to one dialogue. */
export interface Passage {
  sequences: Sequence[];
  /** A dialogue's sequences with its responses in another order. */
  reorder?(seed: number): Sequence[];
}

/**
 * Joins the texts that have the same question and the same set of responses. A dialogue is thus
 * known by its content, and a response's logits never depend on what else is classified with it.
 */
export function dialoguePassages(
  tokenizer: Tokenizer,
  texts: readonly Text[],
  options: DialogueOptions,
): Passage[] {
  const given = texts.map(asResponse);
  const responsesOf = ({ response, context = [] }: ResponseTexts): string[] =>
    [response, ...context].sort();
  const keys = given.map((text) => JSON.stringify([text.question ?? "", responsesOf(text)]));
  return Array.from(indicesByKey(keys).values(), (rows): Passage => {
    const { question } = given[rows[0]];
    const responses = responsesOf(given[rows[0]]);
    // Responses with the same words cannot be told apart, so all take the span of the first.
    const bySlot = indicesByKey(rows.map((row) => responses.indexOf(given[row].response)));
    const reorder = (seed: number): Sequence[] =>
      encodeDialogue(tokenizer, { question, responses }, { ...options, seed })
        .map(({ spans, ...tokens }): Sequence => {
          const owned = spans.flatMap(({ response, start, end }) =>
            (bySlot.get(response) ?? []).map((at) => ({ text: rows[at], span: { start, end } })),
          );
          return { ...tokens, texts: owned.map((o) => o.text), spans: owned.map((o) => o.span) };
        })
        .filter(hasTexts);
    return { sequences: reorder(0), ...(options.context !== false && { reorder }) };
  });
}

/** The passages that hold any of `rows`, giving logits for those rows alone. */
export function passagesOf(passages: readonly Passage[], rows: readonly number[]): Passage[] {
  const wanted = new Set(rows);
  const narrow = (sequences: Sequence[]): Sequence[] =>
    sequences
      .map(({ texts, spans, ...tokens }) => ({
        ...tokens,
        texts: texts.filter((text) => wanted.has(text)),
        ...(spans && { spans: spans.filter((_, at) => wanted.has(texts[at])) }),
      }))
      .filter(hasTexts);
  return passages
    .map(({ sequences, reorder }) => ({
      sequences: narrow(sequences),
      ...(reorder && { reorder: (seed: number): Sequence[] => narrow(reorder(seed)) }),
    }))
    .filter(({ sequences }) => sequences.length > 0);
}

/** Every passage's sequences, those of a dialogue in as many orders as `orders`. */
export function sequencesOf(passages: readonly Passage[], orders: number = 1): Sequence[] {
  return passages.flatMap(({ sequences, reorder }) => [
    ...sequences,
    ...(reorder ? range(orders - 1).flatMap((order) => reorder(deriveSeed(0, order))) : []),
  ]);
}

export function tokensOf({ sequences }: Passage): number {
  return sequences.reduce((total, { ids }) => total + ids.length, 0);
}

function hasTexts({ texts }: Sequence): boolean {
  return texts.length > 0;
}

function asResponse(text: Text, row: number): ResponseTexts {
  const { question = "", response, context = [] } = (text ?? {}) as ResponseTexts;
  const isText = (value: unknown): boolean => typeof value === "string";
  if (Array.isArray(context) && [question, response, ...context].every(isText)) {
    return text as ResponseTexts;
  }
  const message = `Text ${row} must be { response, context, question }, of strings, since the model reads dialogues.`;
  throw new FineTuneError("bad-input", "texts", message);
}
