import type { JSX, Ref, TargetedEvent, TargetedKeyboardEvent } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { outbox } from "../state/outbox.ts";

export interface TextFieldProps {
  label: string;
  value: string;
  /** Gives the reason, if the text will not do. */
  onCommit(text: string): string | undefined;
  /** Saves the text at every keystroke. Without this, the text counts as unsaved until it is committed. */
  onType?(text: string): void;
  /** After Escape. */
  onCancel?(): void;
  /** After Enter or Escape. */
  onLeave?(): void;
  /** Shows a long text whole, on as many lines as it needs. */
  wraps?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  input?: {
    placeholder?: string;
    list?: string;
    maxLength?: number;
    class?: string;
  };
}

/** While this is true, the bar does not say "Saved". It is for text that cannot be saved as it stands. */
export function useUnsaved(isUnsaved: boolean): void {
  useLayoutEffect(() => {
    outbox.faultyFields.value += Number(isUnsaved);
    return (): void => {
      outbox.faultyFields.value -= Number(isUnsaved);
    };
  }, [isUnsaved]);
}

/** A line of text that is committed, once, by Enter or by leaving it, and put back by Escape. */
export function TextField(props: TextFieldProps): JSX.Element {
  const { label, value, onCommit, onType, onCancel, onLeave, wraps, inputRef, input } = props;
  // Both take the attributes and give the events that are used here.
  const Input = (wraps ? "textarea" : "input") as "input";
  const [draft, setDraft] = useState<{ text?: string; fault?: string }>({});
  // Enter moves the focus before the next render, and the blur must not commit again.
  const isEdited = useRef(false);
  useUnsaved(!onType && draft.text !== undefined);
  function commit({ value: text }: HTMLInputElement): boolean {
    if (!isEdited.current) return true;
    isEdited.current = false;
    const fault = !onType && text.trim() === value ? undefined : onCommit(text.trim());
    isEdited.current = fault !== undefined;
    setDraft(fault ? { text, fault } : {});
    return !fault;
  }
  function cancel(): void {
    isEdited.current = false;
    setDraft({});
    onCancel?.();
  }
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: `Input` is the control.
    <label class={`field ${input?.class ?? ""}`}>
      <span>{label}</span>
      <Input
        {...input}
        class={undefined}
        type={(wraps ? undefined : "text") as "text"}
        dir="auto"
        list={input?.list as string}
        ref={inputRef}
        autocomplete="off"
        value={draft.text ?? value}
        aria-invalid={draft.fault !== undefined}
        onInput={({ currentTarget: { value: text } }: TargetedEvent<HTMLInputElement>): void => {
          isEdited.current = true;
          setDraft({ text });
          onType?.(text.trim());
        }}
        onBlur={({ currentTarget }: TargetedEvent<HTMLInputElement>) => commit(currentTarget)}
        onKeyDown={(event: TargetedKeyboardEvent<HTMLInputElement>): void => {
          const { key, currentTarget, isComposing } = event;
          if (wraps && key === "Enter" && (event.shiftKey || !onLeave)) return;
          if (key === "Escape") cancel();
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
