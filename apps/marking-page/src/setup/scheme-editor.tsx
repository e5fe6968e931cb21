import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Body, call, type Question } from "../api.ts";
import { Choice } from "../parts/fields.tsx";
import { attempt } from "../state/notice.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { counted, markText, messageOf, numberIn } from "../words.ts";

interface Draft {
  references: string[];
  outOf: string;
}

const TYPING_MS: number = 200;

function editOf({ references, outOf }: Draft): Body<"SchemeDraft"> {
  const most = outOf.trim() === "" ? undefined : numberIn(outOf);
  if (most !== undefined && !(most > 0 && most <= 1000))
    throw new Error('"Out of" must be a number above 0, and 1000 at most.');
  return { references: references.filter((text) => text.trim() !== ""), outOf: most };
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

/** Shows how a scheme is read while it is typed, and saves it when its field is left. */
export function SchemeEditor({
  open,
  question,
}: {
  open: OpenQuiz;
  question: Question;
}): JSX.Element {
  const { id, references, outOf, edit } = question;
  const marked =
    open.marksOf(id)?.answers.filter(({ markedBy }) => markedBy === "teacher").length ??
    question.marked;
  const [draft, setDraft] = useState<Draft>();
  const [trial, setTrial] = useState<Body<"SchemeRead">>();
  const sent = useRef<Draft>(undefined);
  const shown = draft ?? {
    references: references.length > 0 ? references : [""],
    outOf: edit?.outOf === undefined ? "" : String(outOf),
  };
  useEffect(() => {
    if (!draft) return setTrial(undefined);
    const stop = new AbortController();
    const { signal } = stop;
    const read = async (): Promise<Body<"SchemeRead">> =>
      call(`${open.path}/questions/${id}/scheme`, { body: editOf(draft), signal });
    const refuse = (error: unknown): void =>
      void (
        signal.aborted || setTrial({ scheme: question.scheme, outOf, warnings: [messageOf(error)] })
      );
    const timer = setTimeout(() => read().then(setTrial, refuse), TYPING_MS);
    addEventListener("beforeunload", (event) => event.preventDefault(), { signal });
    return (): void => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [draft]);
  function save(typed: Draft | undefined = draft): void {
    if (!typed || sent.current === typed) return;
    sent.current = typed;
    void attempt(async () => {
      const next = editOf(typed);
      // Marks that have been given keep their scale.
      if (marked > 0 && edit?.outOf !== undefined) next.outOf ??= outOf;
      await open.change("an edit of a scheme", { edits: { [id]: next } });
      setDraft((now) => (now === typed ? undefined : now));
    });
  }
  function copyFromKey(place: string): void {
    const entry = open.quiz.key[Number(place)];
    if (place !== "")
      save({
        references: entry.references,
        outOf: marked > 0 ? shown.outOf : String(entry.outOf ?? ""),
      });
  }
  const read = trial ?? { scheme: question.scheme, outOf, warnings: [] };
  const inKey = open.quiz.key.findIndex(
    (entry) =>
      entry.references.length > 0 && entry.references.every((text) => references.includes(text)),
  );
  return (
    <div class="editor">
      <div class="stack tight">
        {shown.references.map((text, at) => (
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
                setDraft({ ...shown, references: shown.references.with(at, currentTarget.value) })
              }
              onBlur={() => save()}
            />
          </label>
        ))}
        <div class="row end">
          <label class="field short">
            <span>Out of</span>
            <input
              inputMode="decimal"
              value={shown.outOf}
              placeholder={markText(read.outOf)}
              onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
                setDraft({ ...shown, outOf: currentTarget.value })
              }
              onBlur={() => save()}
              onKeyDown={({ key }: KeyboardEvent) => key === "Enter" && save()}
            />
          </label>
          {open.quiz.key.length > 0 && (
            <Choice
              label="From the key"
              value={inKey < 0 ? "" : String(inKey)}
              options={[
                ["", "Choose a question"],
                ...open.quiz.key.map(({ name }, at) => [String(at), name] as const),
              ]}
              onChoose={copyFromKey}
            />
          )}
          <button
            type="button"
            onClick={() => setDraft({ ...shown, references: [...shown.references, ""] })}
          >
            Add a right answer
          </button>
        </div>
      </div>
      <div class="read-as" aria-live="polite">
        <p class="eyebrow">Read as, out of {markText(read.outOf)}</p>
        <SchemeLines lines={read.scheme} />
        {read.warnings.map((warning) => (
          <p key={warning} class="fault">
            {warning}
          </p>
        ))}
        {marked > 0 && (
          <p class="note">
            Your {counted(marked, "mark stays", "marks stay")} as given. Only suggestions change.
          </p>
        )}
      </div>
    </div>
  );
}
