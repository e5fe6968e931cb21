import type { JSX, Ref } from "preact";
import type { OpenQuiz, Shown } from "../state/open-quiz.ts";
import { outbox } from "../state/outbox.ts";
import { TextField } from "./fields.tsx";

interface CommentFieldProps {
  open: OpenQuiz;
  /** They have the same comment, and all take the new one. */
  answers: readonly Shown[];
  label: string;
  isBare?: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onReturn?(): void;
  onLeave?(): void;
}

/** A comment, which is saved as it is typed. */
export function CommentField(props: CommentFieldProps): JSX.Element {
  const { open, answers, label, isBare, inputRef, onReturn, onLeave } = props;
  const typing = `comment ${answers[0].id}`;
  return (
    <TextField
      key={typing}
      label={label}
      value={answers[0].comment ?? ""}
      inputRef={inputRef}
      input={{
        list: "comments",
        maxLength: 2000,
        ...(isBare && { class: "bare comment", placeholder: label }),
      }}
      onType={(text: string) => open.enter(answers, "comment", text || null, { typing, onReturn })}
      onCommit={(text: string): undefined => {
        open.history.setTyping(undefined);
        open.offerComment(text);
        void outbox.send();
      }}
      onCancel={(): void => {
        open.history.retract(typing);
        open.history.setTyping(undefined);
      }}
      onLeave={onLeave}
    />
  );
}
