import type { JSX } from "preact";
import type { SetupChange } from "../api.ts";
import type { QuestionProps } from "../state/open-quiz.ts";
import { counted, markText } from "../words.ts";

/** Says what a changed scheme means for the marks that were given. They stay as they are until the teacher chooses. */
export function GivenMarks({ open, question }: QuestionProps): JSX.Element {
  const { id, outOf, proposedOutOf, marked, edit, rescorings, lostTicks } = question;
  const [from, to] = [outOf, proposedOutOf ?? outOf].map(markText);
  const rescore = Object.fromEntries(rescorings.map((one) => [one.answer, one.to]));
  const ticked = counted(rescorings.length, "ticked answer");
  const offer = (words: string, label: string, change: SetupChange): JSX.Element => (
    <button type="button" onClick={(): unknown => open.change(label, change)}>
      {words}
    </button>
  );
  const rescale = (words: string, marks: "scale" | "keep"): JSX.Element =>
    offer(words, `the maximum of ${to}`, {
      rescale: { [id]: { outOf: proposedOutOf ?? outOf, marks } },
      rescore,
    });
  const example = markText(Math.min(outOf, proposedOutOf ?? outOf));
  const hasTyped = marked > rescorings.length;
  return (
    <>
      {proposedOutOf && (
        <div class="callout warn whole">
          <p>
            You gave {counted(marked, "mark")} out of {from}, and the scheme is now out of {to}. The
            question stays out of {from} until you choose.
            {hasTyped &&
              rescorings.length > 0 &&
              ` Out of ${to}, ${ticked} will be rescored by the points.`}
          </p>
          {hasTyped ? (
            <>
              {rescale(`Scale them: ${from}/${from} becomes ${to}/${to}`, "scale")}
              {rescale(`Keep the numbers: ${example}/${from} becomes ${example}/${to}`, "keep")}
            </>
          ) : (
            rescale(`Rescore ${ticked}, out of ${to}`, "keep")
          )}
          {offer(`Stay out of ${from}`, `the maximum of ${from}`, {
            edits: { [id]: { ...edit, outOf } },
          })}
        </div>
      )}
      {!proposedOutOf && rescorings.length > 0 && (
        <div class="callout warn whole">
          <p>
            The points' new values change the marks of {ticked}. Those marks stay until you choose.
          </p>
          {offer(`Rescore ${ticked}`, "rescoring", { rescore })}
        </div>
      )}
      {lostTicks > 0 && (
        <p class="note whole">
          {counted(lostTicks, "answer was", "answers were")} ticked for a point that has left the
          scheme. The marks stay as given.
        </p>
      )}
    </>
  );
}
