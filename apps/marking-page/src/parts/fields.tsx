import type { JSX, Ref, TargetedEvent, TargetedKeyboardEvent } from "preact";
import { useState } from "preact/hooks";
import { markText, numberIn } from "../words.ts";

interface TextFieldProps {
  label: string;
  value: string;
  /** Gives the reason, if the text will not do. */
  onCommit(text: string): string | undefined;
  /** After Enter or Escape. */
  onLeave?(): void;
  /** Leaving the field then forgets what was typed, and only Enter commits it. */
  needsEnter?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  input?: {
    placeholder?: string;
    list?: string;
    maxLength?: number;
    inputMode?: "decimal";
    class?: string;
  };
}

/** A line of text that is committed by Enter or by leaving it, and put back by Escape. */
export function TextField(props: TextFieldProps): JSX.Element {
  const { label, value, onCommit, onLeave, needsEnter, inputRef, input } = props;
  const [draft, setDraft] = useState<{ text?: string; fault?: string }>({});
  function commit(field: HTMLInputElement): boolean {
    const fault = field.value.trim() === value ? undefined : onCommit(field.value.trim());
    setDraft(fault ? { text: field.value, fault } : {});
    return !fault;
  }
  function forget(field: HTMLInputElement): void {
    field.value = value;
    setDraft({});
  }
  return (
    <label class={`field ${input?.class ?? ""}`}>
      <span>{label}</span>
      <input
        {...input}
        class={undefined}
        type="text"
        list={input?.list as string}
        ref={inputRef}
        autocomplete="off"
        value={draft.text ?? value}
        aria-invalid={draft.fault !== undefined}
        onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
          setDraft({ text: currentTarget.value })
        }
        onBlur={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
          needsEnter ? forget(currentTarget) : draft.text !== undefined && commit(currentTarget)
        }
        onKeyDown={(event: TargetedKeyboardEvent<HTMLInputElement>): void => {
          const { key, currentTarget, isComposing } = event;
          if (key === "Escape") forget(currentTarget);
          else if (key !== "Enter" || isComposing || !commit(currentTarget)) return;
          // The focus may move to a button, which the same key would press.
          event.preventDefault();
          onLeave?.();
        }}
      />
      {draft.fault && (
        <span class="fault" role="alert">
          {draft.fault}
        </span>
      )}
    </label>
  );
}

/** Hands on a typed mark, or says why it is none. A blank withdraws the mark. */
export function takeMark(
  text: string,
  outOf: number,
  give: (mark: number | null) => void,
): string | undefined {
  const mark = text === "" ? null : numberIn(text);
  if (mark !== null && !(mark <= outOf)) return `Give a mark from 0 to ${markText(outOf)}.`;
  give(mark);
  return undefined;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: readonly (readonly [value: string, words: string])[];
  onChoose(value: string): unknown;
}

export function Choice({ label, value, options, onChoose }: ChoiceProps): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }: TargetedEvent<HTMLSelectElement>) =>
          onChoose(currentTarget.value)
        }
      >
        {options.map(([own, words]) => (
          <option key={own} value={own}>
            {words.length > 90 ? `${words.slice(0, 89)}…` : words}
          </option>
        ))}
      </select>
    </label>
  );
}
