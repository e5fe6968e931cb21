import type { JSX } from "preact";
import type { Answer } from "../api.ts";

/** A student's words, with those that count for them and against them marked. */
export function AnswerText({ answer }: { answer: Pick<Answer, "text" | "evidence"> }): JSX.Element {
  const { text, evidence } = answer;
  if (text.trim() === "") return <p class="said blank">No answer</p>;
  return (
    <p class={text.length > 200 ? "said long" : "said"} dir="auto">
      {evidence.map(({ start, end, earns }, at) => [
        text.slice(evidence[at - 1]?.end ?? 0, start),
        <mark
          key={start}
          class={earns ? "for" : "against"}
          title={earns ? "Counts for it" : "Counts against it"}
        >
          {text.slice(start, end)}
        </mark>,
      ])}
      {text.slice(evidence.at(-1)?.end ?? 0)}
    </p>
  );
}
