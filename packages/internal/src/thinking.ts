/** Thinking and tool calls that a model wrote into its text. One cut short has no closing tag. */
const UNSEEN_TEXT: RegExp =
  /<(think|thinking|thought|reasoning|scratchpad|tool_call)>.*?(<\/\1>|$)|\[THINK\].*?(\[\/THINK\]|$)|<details type="(reasoning|tool_calls)".*?(<\/details>|$)/gis;
/** A chat template may hold the opening tag, so that the model's text has only the end. */
const END_OF_THINKING: RegExp = /<\/think>|<\|channel\|>final<\|message\|>/i;

const PREFIX: RegExp = /^(?:Redacted )?Thinking: /;
const SIGNATURE: RegExp = /^Signature: \S*$/m;
/** A model that is thinking speaks about the student, and plans what to say. */
const PLANNING: RegExp =
  /\b(?:the (?:student|user|learner)|I (?:should|shouldn't|must|need to)|my (?:reply|response))\b/i;

/** A model's text as its reader saw it, without tagged thinking or tool calls. */
export function withoutThinking(text: string): string {
  return text.replace(UNSEEN_TEXT, "").split(END_OF_THINKING).at(-1) as string;
}

/**
 * A model's reply without the `Thinking: …` paragraphs that promptfoo's providers put before it.
 * Only Anthropic's signature marks where they end. Without one, they are taken to end with the last
 * paragraph that plans the reply.
 */
export function withoutThinkingPrefix(text: string): string {
  if (!PREFIX.test(text.trimStart())) return text;
  const paragraphs = text.trim().split(/\r?\n\r?\n/);
  const isSigned = SIGNATURE.test(text);
  const last = paragraphs.findLastIndex(
    (paragraph, at) =>
      PREFIX.test(paragraph) ||
      (isSigned
        ? SIGNATURE.test(paragraph)
        : at < paragraphs.length - 1 && PLANNING.test(paragraph)),
  );
  return paragraphs.slice(last + 1).join("\n\n");
}
