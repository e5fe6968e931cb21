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

export function Search({ open }: { open: OpenQuiz }): JSX.Element {
  const [search, setSearch] = useState("");
  return (
    <>
      <label class="field">
        <span>Words of an answer or a comment, or a student's name</span>
        <input
          type="search"
          maxLength={200}
          onInput={({ currentTarget }: TargetedEvent<HTMLInputElement>) =>
            setSearch(currentTarget.value.trim())
          }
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
  const students = [...quiz.students.keys()].filter((at) =>
    nameOf(quiz, at).toLowerCase().includes(search.toLowerCase()),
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
