import type { JSX } from "preact";
import type { Shown } from "../state/open-quiz.ts";
import { markText } from "../words.ts";

type BadgeProps = Pick<Shown, "mark" | "given" | "markedBy" | "isUnsaved"> & { outOf: number };

/** A teacher's mark is solid and ticked, and a suggestion is dashed. Both say which they are. */
export function MarkBadge({ mark, given, markedBy, isUnsaved, outOf }: BadgeProps): JSX.Element {
  const [kind, words] =
    given !== undefined
      ? isUnsaved
        ? ["unsaved", "Not saved yet"]
        : ["teacher", "✓ Your mark"]
      : markedBy === "same-answer"
        ? ["copied", "= As you marked"]
        : ["suggested", "Suggested"];
  return (
    <span class={`badge ${kind}`}>
      <span>{words}</span>{" "}
      <b>
        {markText(mark)}
        <small> / {markText(outOf)}</small>
      </b>
    </span>
  );
}
