import type { ComponentChildren, JSX, TargetedEvent } from "preact";
import { useRef } from "preact/hooks";
import type { Question } from "../api.ts";
import { markText } from "../words.ts";
import { useUnsaved } from "./fields.tsx";
import type { MarkDraft, Suggestion } from "./mark-draft.ts";
import { Ticks } from "./ticks.tsx";

interface MarkEntryProps {
  draft: MarkDraft;
  rules: Question["rules"];
  /** What Accept gives while the field is empty. */
  suggestion: Suggestion;
  /** The marks to offer as buttons, row by row. */
  levels?: readonly (readonly number[])[];
  /** Whether the answer is about to go, and takes no more marks. */
  isLeaving?: boolean;
  /** After a mark has been chosen or accepted. */
  onDone?(): void;
  /** More buttons, before Accept. */
  children?: ComponentChildren;
}

/** The controls that give a mark, on every screen. */
export function MarkEntry(props: MarkEntryProps): JSX.Element {
  const { draft, rules, suggestion, levels, isLeaving, onDone, children } = props;
  const { given, fault } = draft;
  useUnsaved(draft.isFaulty);
  // A press counts only if the answer and its suggestion are still those that it began on.
  const began = useRef<MarkEntryProps>(undefined);
  const press =
    (act: () => unknown) =>
    (event: MouseEvent): void => {
      const then = (event.detail > 0 && began.current) || props;
      const isSame =
        then.draft === draft && (given !== undefined || then.suggestion.mark === suggestion.mark);
      if (isSame && !isLeaving && !then.isLeaving) act();
      else event.preventDefault();
    };
  const accept = (): unknown => draft.accept(suggestion) && onDone?.();
  const choose = (level: number): void => {
    draft.give(level);
    onDone?.();
  };
  return (
    <div
      class="entry"
      onPointerDown={() => {
        began.current = props;
      }}
    >
      <Ticks
        rules={rules}
        ticks={draft.ticks}
        suggested={given === undefined || draft.ticks ? suggestion.suggestedTicks : undefined}
        hasKeys={levels !== undefined}
        onClick={(point: number, event: MouseEvent) => press(() => draft.tick(point))(event)}
      />
      {levels && (
        <fieldset class="levels" aria-label="Give a mark">
          {levels.map((row, at) => (
            <div key={at}>
              {row.map((level) => (
                <button
                  key={level}
                  type="button"
                  class={given === undefined && level === suggestion.mark ? "suggested" : ""}
                  aria-pressed={level === given}
                  onClick={press(() => choose(level))}
                >
                  {markText(level)}
                </button>
              ))}
            </div>
          ))}
        </fieldset>
      )}
      <label class={`field short bare ${draft.typed === undefined ? "" : "typing"}`}>
        <span>Your mark</span>
        <input
          type="text"
          inputMode="decimal"
          enterKeyHint="done"
          autocomplete="off"
          placeholder="Mark"
          maxLength={20}
          value={draft.text}
          readOnly={isLeaving}
          aria-invalid={fault !== undefined}
          onFocus={({ currentTarget }: TargetedEvent<HTMLInputElement>) => currentTarget.select()}
          onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
            draft.type(currentTarget.value)
          }
          onBlur={() => draft.finish()}
          onKeyDown={({ key, repeat }: KeyboardEvent): void => {
            if (key === "Escape") draft.cancel();
            if (key !== "Enter" || repeat || isLeaving) return;
            // A field that has just been emptied means no mark, and not the suggestion.
            if (draft.typed?.trim() === "") draft.finish();
            else accept();
          }}
        />
      </label>
      <button type="button" disabled={draft.text === ""} onClick={press(() => draft.give(null))}>
        Clear
      </button>
      <div class="moves">
        {children}
        <button type="button" class={levels ? "primary" : ""} onClick={press(accept)}>
          Accept{given === undefined && suggestion.withTicks && " ticks:"}
          {levels && !draft.isFaulty && ` ${markText(given ?? suggestion.mark)}`}
        </button>
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
