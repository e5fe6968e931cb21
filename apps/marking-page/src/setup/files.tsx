import type { JSX } from "preact";
import { fileRolesOf, type Quiz } from "../api.ts";
import { DropZone } from "../parts/drop-zone.tsx";
import { Choice } from "../parts/fields.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";

type QuizFile = Quiz["files"][number];
type Role = QuizFile["role"];

const ROLES: readonly (readonly [Role, string])[] = [
  ["answers", "The students' answers"],
  ["key", "The key"],
  ["unused", "Not used"],
];

export const fileWith = ({ files }: Quiz, wanted: Role): QuizFile | undefined =>
  files.find(({ role }) => role === wanted);

/** Gives files other roles. One whose role is `undefined` is removed. */
function setRoles(open: OpenQuiz, label: string, changed: Record<string, Role | undefined>): void {
  const { quiz } = open;
  const kept = Object.entries({ ...fileRolesOf(quiz), ...changed }).filter(([, role]) => role);
  const fileRoles = Object.fromEntries(kept) as Record<string, Role>;
  const stays = (role: Role): boolean =>
    fileWith(quiz, role)?.id === Object.keys(fileRoles).find((id) => fileRoles[id] === role);
  // The columns that were chosen for one file say nothing of another.
  const { keyColumns, keySheet, matchBy, ...ofAnswers } = quiz.reading;
  const reading = {
    ...(stays("answers") && ofAnswers),
    ...(stays("key") && { keyColumns, keySheet, matchBy }),
  };
  void open.change(label, { fileRoles, reading });
}

/** The quiz's files, each with its role. */
export function Files({ open }: { open: OpenQuiz }): JSX.Element {
  const { quiz } = open;
  function choose(file: QuizFile, role: Role): void {
    const holder = role === "unused" ? undefined : fileWith(quiz, role);
    setRoles(open, "a file's role", { ...(holder && { [holder.id]: file.role }), [file.id]: role });
  }
  return (
    <section class="card stack tight" aria-label="Files">
      <ul class="files">
        {quiz.files.map((file) => (
          <li key={file.id}>
            <strong dir="auto">{file.name}</strong>
            <Choice
              label={`Role of ${file.name}`}
              value={file.role}
              options={ROLES}
              onChoose={(role: string) => choose(file, role as Role)}
            />
            <button
              type="button"
              aria-label={`Remove ${file.name}`}
              onClick={() => setRoles(open, `removing ${file.name}`, { [file.id]: undefined })}
            >
              Remove
            </button>
            {file.role === "unused" && <Undecided open={open} file={file} />}
          </li>
        ))}
      </ul>
      <DropZone
        label="Add a file"
        hint={
          fileWith(quiz, "answers")
            ? "A key (a table, Moodle XML, GIFT or QTI), or a newer export."
            : "The students' answers."
        }
        onFiles={(added: File[]) => open.addFiles(added)}
      />
    </section>
  );
}

/** Asks what a file is for, where using it could replace another. */
function Undecided({ open, file }: { open: OpenQuiz; file: QuizFile }): JSX.Element {
  const [answers, key] = [fileWith(open.quiz, "answers"), fileWith(open.quiz, "key")];
  const offer = (words: string, role: Role, other?: QuizFile, otherRole?: Role): JSX.Element => (
    <button
      type="button"
      onClick={(): void =>
        setRoles(open, `using ${file.name}`, {
          ...(other && { [other.id]: otherRole }),
          [file.id]: role,
        })
      }
    >
      {words}
    </button>
  );
  return (
    <div class="callout warn" role="status">
      <p>This file is not used yet. What does it hold?</p>
      {offer(key ? `The key, in place of ${key.name}` : "The key", "key", key)}
      {offer(
        answers ? `The answers, in place of ${answers.name}` : "The answers",
        "answers",
        answers,
      )}
      {answers &&
        !key &&
        offer(`The answers, and ${answers.name} is the key`, "answers", answers, "key")}
    </div>
  );
}
