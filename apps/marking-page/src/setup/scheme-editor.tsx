import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../api.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { Choice } from "../parts/fields.tsx";
import type { QuestionProps } from "../state/open-quiz.ts";
import { isEntry, outbox } from "../state/outbox.ts";
import { counted, markText, typedOutOf } from "../words.ts";
import { GivenMarks } from "./given-marks.tsx";
import { Cell, SchemeRows } from "./scheme-rows.tsx";

interface SchemeLinesProps {
  lines: readonly string[];
  unread?: readonly string[];
}

export function SchemeLines({ lines, unread = [] }: SchemeLinesProps): JSX.Element {
  if (lines.length + unread.length === 0)
    return <p class="note">No scheme yet, so it learns from your marks alone.</p>;
  return (
    <ul class="scheme">
      {lines.map((line, at) => (
        <li key={at} dir="auto">
          {line}
        </li>
      ))}
      {unread.map((line) => (
        <li key={line} class="callout warn" dir="auto">
          Not understood: “{line}”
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
  const [wantsRows, setWantsRows] = useState(false);
  // Rows can say what no text can, and the server then gives them as JSON.
  const needsRows = edit?.rules !== undefined && references[0]?.startsWith('{"');
  const asRows = wantsRows || needsRows;
  const texts = references.length > 0 ? references : [""];
  function save(changes: Question["edit"], field?: string): void {
    const next = {
      ...edit,
      ...(changes && "references" in changes && { rules: undefined }),
      ...changes,
    };
    // A scheme that says what the file says, or nothing where the file has none, must not hide a later key.
    if (next.references?.join("\n") === fileReferences.join("\n")) next.references = undefined;
    void open.change(
      "an edit of a scheme",
      { edits: { [id]: next } },
      { typing: field && `${id} ${field}` },
    );
  }
  /** The other view shows the server's reading of the scheme, so it must have the last keystroke. */
  async function switchView(): Promise<void> {
    await outbox.send();
    if (outbox.items.value.some((item) => item.quiz === open.quiz.id && !isEntry(item)))
      throw new Error("The scheme can be shown in the other form once it is saved.");
    setWantsRows(!asRows);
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
        {asRows && (
          <SchemeRows
            rules={edit?.rules ?? question.rules}
            onChange={(rules: Question["rules"], field?: string) =>
              save({ references: undefined, rules }, field)
            }
          />
        )}
        {!asRows &&
          texts.map((text, at) => (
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
          <Cell
            isNumber
            label="Out of"
            value={String(edit?.outOf ?? "")}
            placeholder={markText(proposedOutOf ?? outOf)}
            read={(text: string) =>
              Number.isNaN(typedOutOf(text)) ? undefined : { outOf: typedOutOf(text) }
            }
            fault={'"Out of" must be a number above 0, and 1000 at most.'}
            onRead={(typed: { outOf?: number }) => save(typed, "out of")}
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
          {!needsRows && (
            <ActionButton onPress={switchView}>
              {asRows ? "Edit as text" : "Edit as rows"}
            </ActionButton>
          )}
          {!asRows && (
            <button
              type="button"
              disabled={texts.includes("")}
              onClick={() => save({ references: [...texts, ""] })}
            >
              Add a right answer
            </button>
          )}
        </div>
        {(edit?.references ?? edit?.rules) && fileReferences.length > 0 && (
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
        <SchemeLines lines={question.scheme} unread={asRows ? [] : question.rules.unread} />
        {question.warnings.map((warning) => (
          <p key={warning} class="fault">
            {warning}
          </p>
        ))}
        {marked > 0 && !proposedOutOf && question.rescorings.length === 0 && (
          <p class="note">
            Your {counted(marked, "mark stays", "marks stay")} as given. Only suggestions change.
          </p>
        )}
      </div>
      <GivenMarks open={open} question={{ ...question, marked }} />
    </div>
  );
}
