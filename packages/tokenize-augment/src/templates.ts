import { checkOptions, checkText, checkTexts } from "./errors.ts";
import type { Mask, Part, Segment, TemplatedText } from "./text-input.ts";

/**
 * The actionability prompt, quoted from section 4.3.3 of Tiwari and Rastogi, "Phaedrus at BEA 2025
 * Shared Task" (2025).
 *
 * @example
 * encoderTemplate({ question, response }, { instruction: ACTIONABILITY_INSTRUCTION });
 */
export const ACTIONABILITY_INSTRUCTION: string = [
  "Instruction: Analyze the tutor's response and determine if it provides actionable guidance to the student.",
  "Classification Rules:",
  '- Label as "Yes" if the response gives specific, clear instructions on what to do next',
  '- Label as "To some extent" if the response hints at needed action but lacks specificity',
  '- Label as "No" if the response only provides the answer without guidance',
  "Remember: Focus on whether the response guides the student's next steps, not just whether it's correct.",
].join("\n");

/** A tutor's response and what surrounds it. */
export interface ResponseTexts {
  /** The conversation so far. When left out, the template leaves out its place too. */
  question?: string;
  response: string;
  /** The other responses to the same conversation, in any order. */
  context?: readonly string[];
}

/** Switches for the parts of a template. */
export interface TemplateOptions {
  /** Goes before everything else. Default: none. */
  instruction?: string;
  /** Puts `[R_START]` and `[R_END]` around the response. Default: for encoders only. */
  markers?: boolean;
  /** Shows the other responses, where there are some. Default: yes, except for Zephyr. */
  context?: boolean;
  /** Default: `"pooling"` for encoders and `"none"` for decoders. */
  mask?: Mask;
}

/** Qwen's template also differs between the paper's two tracks. */
export interface QwenTemplateOptions extends TemplateOptions {
  /** Default `"identity"`. Actionability says "Response" for "Answer", and has no context. */
  track?: "identity" | "actionability";
}

/** A student's answer and what it is judged against. */
export interface AnswerTexts {
  answer: string;
  reference: string;
  question?: string;
}

const TEMPLATE_OPTIONS = "instruction markers context mask";

/** The order of cutting, lowest first. The question and the context share the default, 0. */
const PRIORITY = { instruction: 1, response: 2, heading: 3 } as const;

/**
 * The paper's input for encoders: `question [SEP] [R_START] response [R_END] [SEP] context`.
 * The response is cut last. The question, cut from its start, gets half of what room is left, and
 * the other responses share the other half; room that one does not need goes to the rest.
 *
 * @example
 * encoderTemplate({ question: "Student: 7 × 8 is 54.", response: "Try 7 × 7 first.", context });
 */
export function encoderTemplate(
  texts: ResponseTexts,
  options: TemplateOptions = {},
): TemplatedText {
  checkOptions("encoderTemplate", options, TEMPLATE_OPTIONS);
  const { instruction, markers = true, context = true, mask = "pooling" } = options;
  checkResponseTexts(texts, instruction);
  const others = context ? contextSegments(texts) : [];
  const first: Part[] = [];
  if (instruction) {
    first.push({ text: instruction, priority: PRIORITY.instruction }, { token: "[SEP]" });
  }
  if (texts.question !== undefined) {
    first.push(questionSegment(texts.question, others), { token: "[SEP]" });
  }
  first.push(...responseParts(texts.response, markers), ...others);
  return { first, mask };
}

/**
 * The paper's input for Qwen: `Question: …; Answer: …; Context: …` for identity, and
 * `Question: …; Response: …` for actionability.
 *
 * @example
 * qwenTemplate({ question, response }, { track: "actionability" });
 */
export function qwenTemplate(
  texts: ResponseTexts,
  options: QwenTemplateOptions = {},
): TemplatedText {
  checkOptions("qwenTemplate", options, `${TEMPLATE_OPTIONS} track`);
  const { track = "identity" } = options;
  return track === "identity"
    ? decoderTemplate(texts, "Answer", { ...options, context: options.context ?? true })
    : decoderTemplate(texts, "Response", options);
}

/**
 * The paper's input for Zephyr: `Question: …; Answer: …`.
 *
 * @example
 * zephyrTemplate({ question, response });
 */
export function zephyrTemplate(texts: ResponseTexts, options: TemplateOptions = {}): TemplatedText {
  checkOptions("zephyrTemplate", options, TEMPLATE_OPTIONS);
  return decoderTemplate(texts, "Answer", options);
}

/**
 * A pair of the student's answer (after the question, if given) and the reference answer: premise
 * and hypothesis, for a model trained on entailment. The question is cut first, and then the
 * longer of the two answers.
 *
 * @example
 * answerTemplate({ answer: "The path is broken.", reference: "There is a gap in the circuit." });
 */
export function answerTemplate({ answer, reference, question }: AnswerTexts): TemplatedText {
  checkText("answer", answer);
  checkText("reference", reference);
  if (question !== undefined) checkText("question", question);
  const before: Segment[] = question ? [{ text: question, cut: "start" }] : [];
  const text = question ? ` ${answer}` : answer;
  return {
    first: [...before, { text, priority: PRIORITY.response, response: true }],
    second: [{ text: reference, priority: PRIORITY.response }],
  };
}

/**
 * Gives each response to one conversation the others as its context.
 *
 * @example
 * withCrossResponseContext(history, responses).map((texts) => encoderTemplate(texts));
 */
export function withCrossResponseContext(
  question: string,
  responses: readonly string[],
): ResponseTexts[] {
  checkTexts("responses", responses);
  return responses.map((response, own) => ({
    question,
    response,
    context: responses.filter((_, index) => index !== own),
  }));
}

function decoderTemplate(
  texts: ResponseTexts,
  responseName: string,
  { instruction, markers = false, context = false, mask = "none" }: TemplateOptions,
): TemplatedText {
  checkResponseTexts(texts, instruction);
  const others = context ? contextSegments(texts) : [];
  const first: Part[] = instruction ? [{ text: instruction, priority: PRIORITY.instruction }] : [];
  let joint = instruction ? "\n" : "";
  const addField = (name: string, ...parts: Part[]): void => {
    first.push({ text: `${joint}${name}:`, priority: PRIORITY.heading }, ...parts);
    joint = "; ";
  };
  if (texts.question !== undefined) {
    addField("Question", questionSegment(` ${texts.question}`, others));
  }
  const response = markers ? texts.response : ` ${texts.response}`;
  addField(responseName, ...responseParts(response, markers));
  if (others.length > 0) addField("Context", { text: ` ${others[0].text}` }, ...others.slice(1));
  return { first, mask };
}

function checkResponseTexts(texts: ResponseTexts, instruction: string = ""): void {
  const { question = "", response, context = [] } = texts ?? {};
  checkText("response", response);
  checkText("question", question);
  checkText("instruction", instruction);
  checkTexts("context", context);
}

function questionSegment(text: string, others: readonly Segment[]): Segment {
  return { text, cut: "start", share: Math.max(1, others.length) };
}

function responseParts(text: string, markers: boolean): Part[] {
  const response: Segment = { text, priority: PRIORITY.response, response: true };
  return markers ? [{ token: "[R_START]" }, response, { token: "[R_END]" }] : [response];
}

/** Sorted, because the order of a file's responses can give their authors away. */
function contextSegments({ context = [] }: ResponseTexts): Segment[] {
  return context.toSorted().map((text) => ({ text, separated: true }));
}
