import { argmax, createRandom, range, shuffle, sum } from "@chalkmark/internal";
import { type Encoded, type EncodeOptions, readablePart } from "./encode.ts";
import { checkCount, checkOptions, checkText, checkTexts, TokenizeError } from "./errors.ts";
import type { Segment } from "./text-input.ts";
import type { Tokenizer } from "./tokenizer.ts";

/** Rival responses to one conversation. */
export interface Dialogue {
  responses: readonly string[];
  /** The conversation so far. It gets the room that the responses leave, and is cut from its start. */
  question?: string;
}

/** Options of `encodeDialogue`. */
export interface DialogueOptions extends EncodeOptions {
  /** Starts each sequence. It is cut only where one response would otherwise be. Default: none. */
  instruction?: string;
  /** Puts `[R_START]` and `[R_END]` around each response. Default true. */
  markers?: boolean;
  /** False gives each response a sequence of its own. Default true. */
  context?: boolean;
  /** Draws an order of the responses. Without it, they are sorted. */
  seed?: number;
}

/** Where a response lies in a sequence: from `start` up to, but not including, `end`. */
export interface ResponseSpan {
  /** Its index in the dialogue's `responses`. */
  response: number;
  start: number;
  end: number;
}

/** Responses that a model reads in one pass. The pooling mask covers all their spans. */
export interface DialogueSequence extends Encoded {
  spans: ResponseSpan[];
}

/** A text's tokens, with those that close it. */
interface Block {
  ids: number[];
  cut: boolean;
}

/**
 * Lays all the responses to a dialogue end to end, so that one pass reads each in the others'
 * context: `instruction [SEP] question [SEP] [R_START] response [R_END] [SEP] [R_START] …`.
 * Responses that do not fit in `maxTokens` together are shared out among several sequences, so none
 * is lost, and only one that is too long by itself is cut. Their given order has no effect.
 *
 * @example
 * const [{ ids, spans }] = encodeDialogue(tokenizer, { responses }, { seed: epoch });
 */
export function encodeDialogue(
  tokenizer: Tokenizer,
  dialogue: Dialogue,
  options: DialogueOptions = {},
): DialogueSequence[] {
  checkOptions(
    "encodeDialogue",
    options,
    "maxTokens firstMarkerId instruction markers context seed",
  );
  const { responses, question = "" } = dialogue ?? {};
  const { maxTokens = 512, firstMarkerId = tokenizer.size, instruction = "" } = options;
  const { markers = true, context = true, seed } = options;
  checkCount("maxTokens", maxTokens);
  checkCount("firstMarkerId", firstMarkerId);
  checkTexts("responses", responses);
  checkText("question", question);
  checkText("instruction", instruction);

  const { separatorId, singleFrame } = tokenizer;
  const textSlot = singleFrame.findIndex(({ holds }) => holds === "first");
  // The last response's separator stands for the token that closes an encoder's input.
  const opening = singleFrame.slice(0, textSlot).map(({ holds }) => holds as number);
  const room = maxTokens - opening.length;
  const wrapping = markers ? 3 : 1;
  if (room <= wrapping) {
    const message = `maxTokens is ${maxTokens}, which leaves no room for a response. Raise it.`;
    throw new TokenizeError("bad-option", message, { option: "maxTokens" });
  }
  const read = (segment: Segment): number[] => tokenizer.encode(readablePart(segment, maxTokens));
  const blocks = responses.map((text): Block => {
    const all = read({ text });
    const kept = all.slice(0, room - wrapping);
    const marked = markers ? [firstMarkerId, ...kept, firstMarkerId + 1] : kept;
    return { ids: [...marked, separatorId], cut: kept.length < all.length };
  });
  const instructionIds = read({ text: instruction });
  const questionIds = read({ text: question, cut: "start" });

  const order = range(responses.length).sort(
    (a, b) => Number(responses[a] > responses[b]) - Number(responses[a] < responses[b]),
  );
  if (seed !== undefined) shuffle(order, createRandom(seed));
  const sizes = blocks.map(({ ids }) => ids.length);
  const reserved = instructionIds.length === 0 ? 0 : instructionIds.length + 1;
  const shares = context ? shareOut(order, sizes, room - reserved) : order.map((one) => [one]);

  return shares.map((share): DialogueSequence => {
    const left = room - sum(share.map((response) => sizes[response]));
    const first = preamble(instructionIds, "end", left, separatorId);
    const second = preamble(questionIds, "start", left - first.ids.length, separatorId);
    const ids = [...opening, ...first.ids, ...second.ids];
    const spans = share.map((response): ResponseSpan => {
      const start = ids.length;
      for (const id of blocks[response].ids) ids.push(id);
      // Without markers the separator is pooled, so that an empty response has a token too.
      return { response, start, end: markers ? ids.length - 1 : ids.length };
    });
    const truncated = first.cut || second.cut || share.some((response) => blocks[response].cut);
    return toSequence(ids, spans, truncated);
  });
}

/** Fills as few sequences as could hold the responses, evenly, and opens more only when it must. */
function shareOut(order: readonly number[], sizes: readonly number[], room: number): number[][] {
  const fewest = Math.min(order.length, Math.ceil(sum(sizes) / Math.max(room, 1)));
  const shares = range(fewest).map((): number[] => []);
  const free = shares.map(() => room);
  for (const response of order) {
    let at = argmax(free);
    if (shares[at].length > 0 && free[at] < sizes[response]) {
      at = shares.push([]) - 1;
      free.push(room);
    }
    shares[at].push(response);
    free[at] -= sizes[response];
  }
  return shares.filter((share) => share.length > 0);
}

/** As much of a text as fits in `room` with a separator after it. */
function preamble(ids: number[], cut: Segment["cut"], room: number, separatorId: number): Block {
  const count = Math.max(0, Math.min(ids.length, room - 1));
  const kept = cut === "start" ? ids.slice(ids.length - count) : ids.slice(0, count);
  return { ids: count === 0 ? [] : [...kept, separatorId], cut: count < ids.length };
}

function toSequence(ids: number[], spans: ResponseSpan[], truncated: boolean): DialogueSequence {
  const poolingMask = new Uint8Array(ids.length);
  for (const { start, end } of spans) poolingMask.fill(1, start, end);
  return {
    ids: Int32Array.from(ids),
    typeIds: new Uint8Array(ids.length),
    attentionMask: new Uint8Array(ids.length).fill(1),
    poolingMask,
    truncated,
    spans,
  };
}
