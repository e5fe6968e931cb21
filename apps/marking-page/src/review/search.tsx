import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Body } from "../api.ts";
import { Loaded } from "../parts/loaded.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { linkTo } from "../state/route.ts";
import { counted } from "../words.ts";
import { AnswerList } from "./answer-list.tsx";
import { useFound } from "./found.ts";

const MOST_STUDENTS: number = 12;

const BY_BASE_LETTER: Intl.Collator = new Intl.Collator("en", { sensitivity: "base" });
const folded = (text: string): string => text.normalize().replaceAll("’", "'");

/** Whether a name holds a word, apart from case and accents, so that `lukasz` finds Łukasz. */
function holds(name: string, word: string): boolean {
  return [...name].some(
    (_, at) => BY_BASE_LETTER.compare(name.slice(at, at + word.length), word) === 0,
  );
}

export function Search({ open }: { open: OpenQuiz }): JSX.Element {
  // It lasts as long as the tab, so that the teacher can open a paper and come back.
  const key = `chalkmark.search.${open.quiz.id}`;
  const [typed, setTyped] = useState(sessionStorage.getItem(key) ?? "");
  const search = typed.trim();
  return (
    <>
      <label class="field">
        <span>Words of an answer or a comment, or a student's name</span>
        <input
          type="search"
          maxLength={200}
          value={typed}
          onInput={({ currentTarget: { value } }: TargetedEvent<HTMLInputElement>): void => {
            setTyped(value);
            sessionStorage.setItem(key, value);
          }}
        />
      </label>
      {search ? (
        <Results open={open} search={search} />
      ) : (
        <p class="empty">It looks in every question.</p>
      )}
    </>
  );
}

function Results({ open, search }: { open: OpenQuiz; search: string }): JSX.Element {
  const { quiz } = open;
  const words = folded(search).split(/[\s,]+/);
  const students = [...quiz.students.keys()].filter((at) =>
    words.every((word) => holds(folded(nameOf(quiz, at)), word)),
  );
  return (
    <>
      {students.length > 0 && (
        <p class="row">
          Papers:
          {students.slice(0, MOST_STUDENTS).map((at) => (
            <a key={at} href={linkTo("quiz", quiz.id, "review", "student", at + 1)}>
              {nameOf(quiz, at)}
            </a>
          ))}
        </p>
      )}
      <Loaded from={useFound(open, { search })} waiting="Searching…">
        {({ answers, found }: Body<"Answers">) => (
          <>
            <p role="status" class={found === 0 ? "empty" : "note"}>
              {found === 0 ? "No answer has those words." : `${counted(found, "answer")} found.`}
              {found > answers.length && ` These are the first ${answers.length}.`}
            </p>
            {found > 0 && (
              <AnswerList open={open} answers={answers} label="Answers found" withQuestions />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
