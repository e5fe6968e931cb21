import { isObject, type JsonObject, withoutThinking } from "@chalkmark/internal";
import { fold } from "../text.ts";
import { savedJson } from "./paths.ts";

/** The types of content that a person reads. Any other is thinking, a tool's work or a document. */
const SEEN_TYPE: RegExp =
  /^((input|output|multimodal|plain)_?)?text$|^(markdown|message|refusal|audio_transcription)$/i;

/** The fields in which a model that must answer in JSON puts its words to the student. */
const REPLY_FIELD: RegExp =
  /^(?:tutor|assistant|final)?(?:reply|response|message|text|content|output|feedback)$/;
const WORKING_FIELD: RegExp = /reason|think|thought|rationale|analysis|plan|expected|solution/;

/** A tutor's text as the student saw it. JSON in which no reply can be told is an empty reply. */
export function shownText(text: string): string {
  const said = withoutThinking(text);
  const json = savedJson(said.trim().replace(/^```json\n(.*)```$/s, "$1"));
  // A list of objects, or JSON that a tracing tool cut short, holds no field to read.
  if (!isObject(json)) return /^\s*\[?\s*\{\s*"\w+"\s*:[^\n]*$/.test(said) ? "" : said;
  const texts = Object.entries(json)
    .filter((field): field is [string, string] => typeof field[1] === "string")
    .filter(([key]) => !WORKING_FIELD.test(fold(key)));
  const prose = texts.filter(([, value]) => /\S \S/.test(value));
  const named = texts.find(([key]) => REPLY_FIELD.test(fold(key)));
  return (named ?? (prose.length === 1 ? prose[0] : []))[1] ?? "";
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
