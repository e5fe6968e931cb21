import type { JSX } from "preact";
import { GivenMarks } from "../setup/given-marks.tsx";
import { SchemeLines } from "../setup/scheme-editor.tsx";
import type { QuestionProps } from "../state/open-quiz.ts";
import { hasManyPoints } from "./ticks.tsx";

/** How a scheme was read. A long one is folded, since its points are beside each answer, but what needs the teacher never is. */
export function QuestionScheme({ open, question }: QuestionProps): JSX.Element {
  const { scheme, rules } = question;
  return (
    <>
      {hasManyPoints(rules) && !rules.levels?.length ? (
        <>
          <details>
            <summary>How the scheme was read</summary>
            <SchemeLines lines={scheme} />
          </details>
          {!!rules.unread?.length && <SchemeLines lines={[]} unread={rules.unread} />}
        </>
      ) : (
        <SchemeLines lines={scheme} unread={rules.unread} />
      )}
      <GivenMarks open={open} question={question} />
    </>
  );
}
