import type { JSX } from "preact";
import { type Body, call, type Question, type Quiz } from "../api.ts";
import { useLoaded } from "../parts/loaded.tsx";
import { attempt } from "../state/notice.ts";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { counted, includedIn } from "../words.ts";

const plain = ({ text }: Question): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/[ ?.:]+$/, "");

/** A question with no scheme of its own, and no marks yet, takes that of the earlier one with its words. */
async function learn(open: OpenQuiz, id: string): Promise<void> {
  const earlier = includedIn(await call<Quiz>(`quizzes/${id}`));
  const { questions, learnFrom } = open.quiz;
  const edits = questions.flatMap((question) => {
    const same = earlier.filter((other) => plain(other) !== "" && plain(other) === plain(question));
    if (same.length !== 1 || question.references.length > 0 || question.edit || question.marked > 0)
      return [];
    return [[question.id, { references: same[0].references, outOf: same[0].outOf }]];
  });
  await open.change("learning from a quiz", {
    learnFrom: [...learnFrom, id],
    edits: Object.fromEntries(edits),
  });
}

export function LearnFrom({ open }: { open: OpenQuiz }): JSX.Element | null {
  const { id: own, learnFrom, questions } = open.quiz;
  const list = useLoaded((signal) => call<Body<"Quizzes">>("quizzes", { signal }), []);
  const others = list.value?.quizzes.filter(
    ({ id, marked }) => id !== own && (marked > 0 || learnFrom.includes(id)),
  );
  if (!others?.length) return null;
  const toggle = (id: string): Promise<unknown> =>
    learnFrom.includes(id)
      ? open.change("learning from a quiz", {
          learnFrom: learnFrom.filter((other) => other !== id),
        })
      : learn(open, id);
  const taught = questions.filter(({ earlierMarks }) => earlierMarks > 0).length;
  return (
    <fieldset class="card">
      <legend>Learn from an earlier class</legend>
      {others.map(({ id, name, marked }) => (
        <label key={id} class="tick">
          <input
            type="checkbox"
            checked={learnFrom.includes(id)}
            onChange={() => attempt(() => toggle(id))}
          />{" "}
          {name} <span class="note">{counted(marked, "mark")}</span>
        </label>
      ))}
      <p class="note" aria-live="polite">
        {learnFrom.length === 0
          ? "Your marks there teach the same questions here, and lend them their schemes."
          : taught === 0
            ? "None of the questions marked there is the same as one here, so nothing is learnt."
            : `${counted(taught, "question learns", "questions learn")} from your earlier marks.`}
      </p>
    </fieldset>
  );
}
