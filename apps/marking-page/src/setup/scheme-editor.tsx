import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Body, Question } from "../api.ts";
import { Choice, useUnsaved } from "../parts/fields.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { counted, markText, typedOutOf } from "../words.ts";

export interface QuestionProps {
  open: OpenQuiz;
  question: Question;
}

export function SchemeLines({ lines }: { lines: readonly string[] }): JSX.Element {
  if (lines.length === 0)
    return <p class="note">No scheme yet, so it learns from your marks alone.</p>;
  return (
    <ul class="scheme">
      {lines.map((line, at) => (
        <li key={at} dir="auto">
          {line}
        </li>
      ))}
    </ul>
  );
}

/** Saves a scheme as it is typed, and shows how it was read. */
export function SchemeEditor({ open, question }: QuestionProps): JSX.Element {
  const { id, references, fileReferences, outOf, proposedOutOf, edit } = question;
  const marked =
    open.marksOf(id)?.answers.filter(({ markedBy }) => markedBy === "teacher").length ??
    question.marked;
  const texts = references.length > 0 ? references : [""];
  function save(changes: Body<"SchemeDraft">, field?: string): void {
    const next = { ...edit, ...changes };
    // A scheme that says what the file says, or nothing where the file has none, must not hide a later key.
    if (next.references?.join("\n") === fileReferences.join("\n")) next.references = undefined;
    void open.change(
      "an edit of a scheme",
      { edits: { [id]: next } },
      { typing: field && `${id} ${field}` },
    );
  }
  function copy(place: string): void {
    const entry = open.quiz.key[Number(place)];
    if (place !== "") save({ references: entry.references, outOf: entry.outOf });
  }
  const inKey = open.quiz.key.findIndex(
    (entry) =>
      entry.references.length > 0 && entry.references.every((text) => references.includes(text)),
  );
  return (
    <div class="editor">
      <div class="stack tight">
        {texts.map((text, at) => (
          <label key={at} class="field">
            <span>{at === 0 ? "Mark scheme or model answer" : "Another right answer"}</span>
            <textarea
              rows={2}
              dir="auto"
              value={text}
              placeholder={
                at === 0 ? "Such as: the sun heats the water (1); it evaporates (1)" : ""
              }
              onInput={({ currentTarget }: TargetedEvent<HTMLTextAreaElement>) =>
                save({ references: texts.with(at, currentTarget.value) }, `scheme ${at}`)
              }
            />
          </label>
        ))}
        <div class="row end">
          <OutOf
            value={edit?.outOf}
            placeholder={proposedOutOf ?? outOf}
            onType={(typed?: number) => save({ outOf: typed }, "out of")}
          />
          {open.quiz.key.length > 0 && (
            <Choice
              label="Copy a scheme"
              value={inKey < 0 ? "" : String(inKey)}
              options={[
                ["", "Choose a question"],
                ...open.quiz.key.map(({ name }, at) => [String(at), name] as const),
              ]}
              onChoose={copy}
            />
          )}
          <button
            type="button"
            disabled={texts.includes("")}
            onClick={() => save({ references: [...texts, ""] })}
          >
            Add a right answer
          </button>
        </div>
        {edit?.references && fileReferences.length > 0 && (
          <p class="note">
            This replaces the scheme in your files.{" "}
            <button type="button" class="plain" onClick={() => save({ references: undefined })}>
              Use that one
            </button>
          </p>
        )}
      </div>
      <div class="read-as" aria-live="polite">
        <p class="eyebrow">Read as, out of {markText(outOf)}</p>
        <SchemeLines lines={question.scheme} />
        {question.warnings.map((warning) => (
          <p key={warning} class="fault">
            {warning}
          </p>
        ))}
        {marked > 0 && !proposedOutOf && (
          <p class="note">
            Your {counted(marked, "mark stays", "marks stay")} as given. Only suggestions change.
          </p>
        )}
      </div>
      <Rescale open={open} question={question} />
    </div>
  );
}

interface OutOfProps {
  value: number | undefined;
  placeholder: number;
  onType(outOf: number | undefined): void;
}

function OutOf({ value, placeholder, onType }: OutOfProps): JSX.Element {
  const [text, setText] = useState<string>();
  const isFaulty = Number.isNaN(typedOutOf(text ?? ""));
  useUnsaved(isFaulty);
  return (
    <>
      <label class="field short">
        <span>Out of</span>
        <input
          inputMode="decimal"
          value={text ?? value ?? ""}
          placeholder={markText(placeholder)}
          aria-invalid={isFaulty}
          onInput={({ currentTarget: { value: typed } }: TargetedEvent<HTMLInputElement>): void => {
            setText(typed);
            if (!Number.isNaN(typedOutOf(typed))) onType(typedOutOf(typed));
          }}
          onBlur={() => isFaulty || setText(undefined)}
        />
      </label>
      {isFaulty && (
        <p class="fault last" role="alert">
          "Out of" must be a number above 0, and 1000 at most.
        </p>
      )}
    </>
  );
}

/** Asks what becomes of given marks when the scheme has another maximum. Until then they stay as they are. */
function Rescale({ open, question }: QuestionProps): JSX.Element | null {
  const { id, outOf, proposedOutOf, marked, edit } = question;
  if (!proposedOutOf) return null;
  const [from, to] = [outOf, proposedOutOf].map(markText);
  const example = Math.min(outOf, proposedOutOf);
  const offer = (marks: "scale" | "keep", words: string): JSX.Element => (
    <button
      type="button"
      onClick={(): unknown =>
        open.change(`the maximum of ${to}`, { rescale: { [id]: { outOf: proposedOutOf, marks } } })
      }
    >
      {words}
    </button>
  );
  return (
    <div class="callout warn whole">
      <p>
        You gave {counted(marked, "mark")} out of {from}, and the scheme is now out of {to}. The
        question stays out of {from} until you choose.
      </p>
      {offer("scale", `Scale them: ${from}/${from} becomes ${to}/${to}`)}
      {offer(
        "keep",
        `Keep the numbers: ${markText(example)}/${from} becomes ${markText(example)}/${to}`,
      )}
      <button
        type="button"
        onClick={() =>
          open.change(`the maximum of ${from}`, { edits: { [id]: { ...edit, outOf } } })
        }
      >
        Stay out of {from}
      </button>
    </div>
  );
}
