import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { type Body, call, type Question } from "../api.ts";
import { Choice } from "../parts/fields.tsx";
import { Loaded, useLoaded } from "../parts/loaded.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { counted, includedIn, numberOf, titleOf } from "../words.ts";

type Matches = Body<"Matches">;

const LABEL: string = "learning from a class";

export function LearnFrom({ open }: { open: OpenQuiz }): JSX.Element | null {
  const { id: own, learnFrom, questions } = open.quiz;
  const [pairing, setPairing] = useState<string>();
  const list = useLoaded((signal) => call<Body<"Quizzes">>("quizzes", { signal }), []);
  const others = list.value?.quizzes.filter(
    ({ id, marked }) => id !== own && (marked > 0 || learnFrom.includes(id)),
  );
  if (!others?.length) return null;
  const taught = questions.filter(({ earlierMarks }) => earlierMarks > 0).length;
  const stop = (id: string): unknown =>
    open.change(LABEL, { learnFrom: learnFrom.filter((other) => other !== id) });
  return (
    <section class="card stack tight" aria-label="Learn from an earlier class">
      <h3>Learn from an earlier class</h3>
      {others.map(({ id, name, marked }) => (
        <div key={id} class="stack tight">
          <div class="row">
            <label class="tick">
              <input
                type="checkbox"
                checked={learnFrom.includes(id) || pairing === id}
                onChange={(): void => {
                  if (learnFrom.includes(id)) stop(id);
                  setPairing(learnFrom.includes(id) || pairing === id ? undefined : id);
                }}
              />{" "}
              {name} <span class="note">{counted(marked, "mark")}</span>
            </label>
            {learnFrom.includes(id) && pairing !== id && (
              <button type="button" class="plain" onClick={() => setPairing(id)}>
                See the pairs
              </button>
            )}
          </div>
          {pairing === id && (
            <Pairing open={open} source={id} onDone={() => setPairing(undefined)} />
          )}
        </div>
      ))}
      <p class="note" aria-live="polite">
        {learnFrom.length === 0
          ? "Your marks there teach the same questions here, and lend them their schemes."
          : taught === 0
            ? "No question here is paired with one that you marked there, so nothing is learnt."
            : `${counted(taught, "question learns", "questions learn")} from your earlier marks.`}
      </p>
    </section>
  );
}

interface PairingProps {
  open: OpenQuiz;
  source: string;
  onDone(): void;
}

function Pairing(props: PairingProps): JSX.Element {
  const { open, source } = props;
  const loading = useLoaded(
    (signal) => open.get<Matches>(`matches?earlier=${source}`, signal),
    [source],
  );
  return (
    <Loaded from={loading} waiting="Matching the questions…">
      {(matches: Matches) => <Pairs {...props} matches={matches} />}
    </Loaded>
  );
}

const byQuestion = (pairs: Matches["pairs"]): Record<string, string> =>
  Object.fromEntries(pairs.map(({ question, earlier }) => [question, earlier]));

const quoted = ({ samples }: Pick<Question, "samples">): string =>
  samples.map((text) => `“${text}”`).join(", ");

/** The server's matches, for the teacher to confirm. Those that rest on an id alone are only offered. */
function Pairs({
  open,
  source,
  onDone,
  matches,
}: PairingProps & { matches: Matches }): JSX.Element {
  const { quiz } = open;
  const [chosen, setChosen] = useState(
    quiz.pairs[source] ?? byQuestion(matches.pairs.filter(({ isSure }) => isSure)),
  );
  const offered = byQuestion(
    matches.pairs.filter(({ question, isSure }) => !isSure && !chosen[question]),
  );
  const offers = Object.keys(offered).length;
  const rows = includedIn(quiz).map((question) => ({
    question,
    earlier: matches.earlier.find(({ id }) => id === chosen[question.id]),
  }));
  const paired = rows.flatMap(({ question, earlier }) => (earlier ? { question, earlier } : []));
  function confirm(): void {
    // A question keeps the scheme and the maximum that it has.
    const edits = paired.map(({ question: { id, edit, references, hasOutOf }, earlier }) => [
      id,
      {
        ...edit,
        ...(references.length === 0 &&
          earlier.references.length > 0 && { references: earlier.references }),
        ...(!hasOutOf && earlier.hasOutOf && { outOf: earlier.outOf }),
      },
    ]);
    const pairs = Object.fromEntries(
      paired.map(({ question, earlier }) => [question.id, earlier.id]),
    );
    void open.change(LABEL, {
      learnFrom: [...new Set([...quiz.learnFrom, source])],
      pairs: { ...quiz.pairs, [source]: pairs },
      edits: Object.fromEntries(edits),
    });
    onDone();
  }
  return (
    <div class="pairs stack tight">
      {offers > 0 && (
        <div class="callout warn">
          <p>
            {counted(offers, "question has", "questions have")} the same id there, and nothing else
            shows that it is the same quiz. Compare the answers.
          </p>
          <button type="button" onClick={() => setChosen({ ...chosen, ...offered })}>
            Pair them by id
          </button>
        </div>
      )}
      {rows.map(({ question, earlier }) => {
        const shown = earlier ?? matches.earlier.find(({ id }) => id === offered[question.id]);
        return (
          <div key={question.id}>
            <Choice
              label={`${numberOf(quiz, question.id)}. ${titleOf(question)}`}
              value={earlier?.id ?? ""}
              options={[
                ["", "No earlier question"],
                ...matches.earlier.map(
                  ({ id, name, marked }) => [id, `${name} (${counted(marked, "mark")})`] as const,
                ),
              ]}
              onChoose={(id: string) => setChosen({ ...chosen, [question.id]: id })}
            />
            {shown && (
              <p class="note" dir="auto">
                Here: {quoted(question)}
                <br />
                There: {quoted(shown)}
              </p>
            )}
          </div>
        );
      })}
      <div class="row">
        <button type="button" class="primary" disabled={paired.length === 0} onClick={confirm}>
          Learn from {counted(paired.length, "pair")}
        </button>
        <button type="button" onClick={onDone}>
          Cancel
        </button>
      </div>
    </div>
  );
}
