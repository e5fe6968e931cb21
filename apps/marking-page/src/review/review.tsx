import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { questionAt } from "../mark/mark.tsx";
import { Choice } from "../parts/fields.tsx";
import { Tabs } from "../parts/frame.tsx";
import { nameOf } from "../state/names.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { go, linkTo } from "../state/route.ts";
import { includedIn, numberOf, titleOf } from "../words.ts";
import { ByQuestion } from "./by-question.tsx";
import { JudgeNews } from "./judge-news.tsx";
import { Paper } from "./paper.tsx";
import { Search } from "./search.tsx";

const VIEWS: readonly (readonly [name: string, words: string])[] = [
  ["question", "By question"],
  ["student", "By student"],
  ["search", "Search"],
];

export function Review({ open, path }: { open: OpenQuiz; path: string[] }): JSX.Element {
  const { quiz } = open;
  const [view = "question", number] = path;
  const link = (...parts: string[]): string => linkTo("quiz", quiz.id, "review", ...parts);
  const question = questionAt(open, number);
  const student = quiz.students[Number(number) - 1] ? Number(number) - 1 : 0;
  const [round, setRound] = useState(0);
  return (
    <div class="column wide stack">
      <div class="row spread">
        <h1>Review</h1>
        <Tabs label="Views" current={view} tabs={VIEWS} linkOf={link} />
      </div>
      <JudgeNews
        open={open}
        question={view === "question" ? question.id : undefined}
        onShow={() => setRound(round + 1)}
      />
      {view === "search" ? (
        <Search key={round} open={open} />
      ) : view !== "student" ? (
        <>
          <Choice
            label="Question"
            value={String(numberOf(quiz, question.id))}
            options={includedIn(quiz).map((one) => [
              String(numberOf(quiz, one.id)),
              `${numberOf(quiz, one.id)}. ${titleOf(one)}`,
            ])}
            onChoose={(value: string) => go(link("question", value))}
          />
          <ByQuestion key={`${question.id} ${round}`} open={open} question={question} />
        </>
      ) : quiz.students.length === 0 ? (
        <p class="empty">The file names no students. Choose their column under Set up.</p>
      ) : (
        <>
          <Choice
            label="Student"
            value={String(student + 1)}
            options={quiz.students.map((_, at) => [String(at + 1), nameOf(quiz, at)])}
            onChoose={(value: string) => go(link("student", value))}
          />
          <Paper key={`${student} ${round}`} open={open} student={student} />
        </>
      )}
    </div>
  );
}
