import { type Signal, signal } from "@preact/signals";
import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import { download } from "../api.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { Choice } from "../parts/fields.tsx";
import { Warnings } from "../parts/warnings.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { typedOutOf } from "../words.ts";

const SYSTEMS: readonly string[] = ["canvas", "moodle", "blackboard"];

interface Gradebook {
  system: string;
  assignment: string;
  outOf: string;
}

/** Each quiz's choices outlast this component, which is taken away while a change is being saved. */
const chosen: Signal<Readonly<Record<string, Gradebook>>> = signal({});

export function Downloads({ open }: { open: OpenQuiz }): JSX.Element {
  const { id, name, tool = "", tools } = open.quiz;
  const book = chosen.value[id] ?? {
    system: SYSTEMS.includes(tool) ? tool : SYSTEMS[0],
    assignment: name,
    outOf: "",
  };
  function setBook(next: Gradebook): void {
    chosen.value = { ...chosen.value, [id]: next };
  }
  const [status, setStatus] = useState("");
  const [warnings, setWarnings] = useState<string[]>([]);
  function gradebookPath(): string {
    const { outOf: typed, ...query } = book;
    const outOf = typedOutOf(typed);
    if (Number.isNaN(outOf))
      throw new Error('"Out of" must be a number above 0, and 1000 at most.');
    return `gradebook?${new URLSearchParams({ ...query, ...(outOf && { outOf: String(outOf) }) })}`;
  }
  const button = (words: string, pathOf: () => string, isPrimary: boolean = true): JSX.Element => (
    <ActionButton
      class={isPrimary ? "primary" : ""}
      onPress={async (): Promise<void> => {
        const path = pathOf();
        setStatus("Preparing the file…");
        const saved = await download(`${open.path}/${path}`).finally(() => setStatus(""));
        setStatus(`Downloaded ${saved.name}`);
        setWarnings(saved.warnings);
      }}
    >
      {words}
    </ActionButton>
  );
  return (
    <>
      <div class="downloads">
        <section class="card stack tight">
          <h2>Gradebook</h2>
          <Choice
            label="System"
            value={book.system}
            options={SYSTEMS.map((system) => [system, tools[system]])}
            onChoose={(system: string) => setBook({ ...book, system })}
          />
          <label class="field">
            <span>The gradebook's column</span>
            <input
              maxLength={200}
              value={book.assignment}
              onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
                setBook({ ...book, assignment: currentTarget.value })
              }
            />
          </label>
          <label class="field">
            <span>Out of</span>
            <input
              inputMode="decimal"
              placeholder="Automatic"
              value={book.outOf}
              onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
                setBook({ ...book, outOf: currentTarget.value })
              }
            />
          </label>
          {button("Download the gradebook file", gradebookPath)}
        </section>
        <section class="card stack tight">
          <h2>Marked table</h2>
          <p class="note">
            Your file's own rows and columns, with each mark, whose it is, the feedback and the
            totals.
          </p>
          {button("Download as CSV", () => "table?format=csv", false)}
          {button("Download for Excel", () => "table?format=xlsx")}
        </section>
        <section class="card stack tight">
          <h2>Feedback sheets</h2>
          <p class="note">
            One for each student, with their answers, marks and your comments. Open the file and
            print it.
          </p>
          {button("Download the sheets", () => "sheets")}
        </section>
      </div>
      <p class="note status" role="status">
        {status}
      </p>
      <Warnings texts={warnings} role="alert" />
    </>
  );
}
