import type { JSX } from "preact";
import { type Body, call, formOf, type Quiz } from "../api.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { DropZone } from "../parts/drop-zone.tsx";
import { Frame } from "../parts/frame.tsx";
import { Loaded, useLoaded } from "../parts/loaded.tsx";
import { go, linkTo } from "../state/route.ts";
import { QuizItem } from "./quiz-item.tsx";

async function start(body: FormData): Promise<void> {
  go(linkTo("quiz", (await call<Quiz>("quizzes", { body })).id, "setup"));
}

export function Home(): JSX.Element {
  const list = useLoaded((signal) => call<Body<"Quizzes">>("quizzes", { signal }), []);
  return (
    <Frame title="Quizzes">
      <div class="column stack">
        <div>
          <h1>Mark a few answers, and the rest follow</h1>
          <p class="note">Your students' words stay on the computer that runs Chalkmark.</p>
        </div>
        <DropZone
          label="Drop an export here, or choose files"
          hint="From Moodle, Canvas, Blackboard, Gradescope, a form or your own spreadsheet. Add its key if you have one."
          onFiles={(files: File[]) => start(formOf(files))}
        />
        <div class="row">
          <ActionButton onPress={() => start(formOf([], { example: "true" }))}>
            Try the example class
          </ActionButton>
          <a href={linkTo("try")}>Try one typed answer</a>
        </div>
        <h2>Your quizzes</h2>
        <Loaded from={list} waiting="Looking for your quizzes…">
          {({ quizzes, stored }: Body<"Quizzes">) => (
            <>
              {!stored && (
                <p class="callout warn">
                  This server stores nothing. Download your marks before it stops.
                </p>
              )}
              {quizzes.length === 0 && (
                <p class="empty">None yet. Each quiz that you start waits here for you.</p>
              )}
              <ul class="stack tight">
                {quizzes.map((quiz) => (
                  <QuizItem
                    key={quiz.id}
                    quiz={quiz}
                    learners={quizzes.filter(({ learnFrom }) => learnFrom.includes(quiz.id))}
                    onChange={list.reload}
                  />
                ))}
              </ul>
            </>
          )}
        </Loaded>
      </div>
    </Frame>
  );
}
