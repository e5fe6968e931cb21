export { type BatchOptions, batchByLength, type PaddedBatch, padBatch } from "./batches.ts";
export type { DecodeOptions } from "./decode.ts";
export type { TokenizerConfig } from "./definition.ts";
export {
  type Dialogue,
  type DialogueOptions,
  type DialogueSequence,
  encodeDialogue,
  type ResponseSpan,
} from "./dialogue.ts";
export { type Encoded, type EncodeOptions, encodeTexts } from "./encode.ts";
export { TokenizeError, type TokenizeErrorCode, type TokenizeErrorPlace } from "./errors.ts";
export { loadTokenizer } from "./load-tokenizer.ts";
export {
  ACTIONABILITY_INSTRUCTION,
  type AnswerTexts,
  answerTemplate,
  encoderTemplate,
  type QwenTemplateOptions,
  qwenTemplate,
  type ResponseTexts,
  type TemplateOptions,
  withCrossResponseContext,
  zephyrTemplate,
} from "./templates.ts";
export type { Mask, Part, Segment, SpecialToken, TemplatedText, TextInput } from "./text-input.ts";
export { createTokenizer, type Frame, type Tokenizer } from "./tokenizer.ts";
