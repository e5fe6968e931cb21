import type { JSX } from "preact";
import type { OpenQuiz, Shown } from "../state/open-quiz.ts";
import { outbox } from "../state/outbox.ts";
import { TextField, type TextFieldProps } from "./fields.tsx";

interface AnswerFieldProps
  extends Pick<TextFieldProps, "label" | "inputRef" | "input" | "onLeave" | "wraps"> {
  open: OpenQuiz;
  /** They have the same text, and all take the new one. */
  answers: readonly Shown[];
  field: "comment" | "feedback";
  onReturn?(): void;
}

/** The teacher's comment, or their wording of the feedback. It is saved as it is typed. */
export function AnswerField({
  open,
  answers,
  field,
  onReturn,
  input,
  ...rest
}: AnswerFieldProps): JSX.Element {
  const typing = `${field} ${answers[0].id}`;
  const isComment = field === "comment";
  return (
    <TextField
      {...rest}
      key={typing}
      value={answers[0][field] ?? ""}
      input={{ ...input, maxLength: 2000, ...(isComment && { list: "comments" }) }}
      // Empty feedback is a choice to say nothing, and so is kept.
      onType={(text: string) =>
        open.enter(answers, field, isComment ? text || null : text, { typing, onReturn })
      }
      onCommit={(text: string): undefined => {
        open.history.setTyping(undefined);
        if (isComment) open.offerComment(text);
        void outbox.send();
      }}
      onCancel={() => open.history.cancel(typing)}
    />
  );
}
