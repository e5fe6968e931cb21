import { isObject, type JsonObject } from "../files/json.ts";

/** The types of content that a person reads. Any other is thinking, a tool's work or a document. */
const SEEN_TYPE: RegExp =
  /^((input|output|multimodal|plain)_?)?text$|^(markdown|message|refusal|audio_transcription)$/i;

/** Thinking and tool calls that a model wrote into its text. One cut short has no closing tag. */
const UNSEEN_TEXT: RegExp =
  /<(think|thinking|thought|reasoning|scratchpad|tool_call)>.*?(<\/\1>|$)|\[THINK\].*?(\[\/THINK\]|$)|<details type="(reasoning|tool_calls)".*?(<\/details>|$)/gis;
/** A chat template may hold the opening tag, so that the model's text has only the end. */
const END_OF_THINKING: RegExp = /<\/think>|<\|channel\|>final<\|message\|>/i;

/** A tutor's text as the student saw it. */
export function withoutThinking(text: string): string {
  return text.replace(UNSEEN_TEXT, "").split(END_OF_THINKING).at(-1) as string;
}

/** The words in a message's content: text, a typed part, or a list of those. */
export function contentText(content: unknown): string {
  if (content === null || content === undefined) return "";
  if (Array.isArray(content)) return joinParts(content);
  if (!isObject(content)) return String(content);
  const type = content.type ?? content.content_type ?? "text";
  if (content.thought === true || typeof type !== "string" || !SEEN_TYPE.test(type)) return "";
  const { text, parts, refusal, value } = content;
  return contentText(text ?? content.content ?? parts ?? refusal ?? value);
}

/** Whether any of a message's parts passes a test. */
export function hasPart(content: unknown, test: (part: JsonObject) => boolean): boolean {
  return [content]
    .flat()
    .some((part) => isObject(part) && (test(part) || hasPart(part.content, test)));
}

/** Parts are paragraphs, unless a citation or a stream cut a sentence into several. */
function joinParts(parts: readonly unknown[]): string {
  const texts = parts.map(contentText);
  const isCited = (part: unknown): boolean => isObject(part) && Array.isArray(part.citations);
  const runsOn = (at: number): boolean =>
    texts[at - 1] !== "" &&
    (isCited(parts[at - 1]) ||
      isCited(parts[at]) ||
      /\s/.test(texts[at - 1].slice(-1)) ||
      /^[\s,.;:!?)]/.test(texts[at]));
  const first = texts.findIndex(Boolean);
  return texts
    .map((text, at) => (!text || at === first || runsOn(at) ? text : `\n${text}`))
    .join("");
}
