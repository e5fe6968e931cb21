import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Quiz } from "../api.ts";
import { Choice, TextField } from "../parts/fields.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { fileWith } from "./files.tsx";

type Settings = Quiz["reading"];
type Options = [value: string, words: string][];

/** Labelled as the server's messages name them. A table with a row for each student is offered the first six. */
const ROLES: Options = [
  ["student", "Student"],
  ["student_id", "Student id"],
  ["email", "Email"],
  ["username", "Username"],
  ["attempt", "Attempt"],
  ["answer", "Answer"],
  ["question", "Question"],
  ["question_id", "Question id"],
  ["reference", "Reference"],
  ["out_of", "Out of"],
  ["teacher_mark", "Teacher mark"],
];

const KEY_ROLES: Options = [
  ["question", "Key's question"],
  ["question_id", "Key's question id"],
  ["reference", "Key's reference"],
  ["out_of", "Key's out of"],
];

function read(open: OpenQuiz, changes: Settings): undefined {
  void open.change("a setting", { reading: { ...open.quiz.reading, ...changes } });
}

/** No headers means that no column has the role, and `undefined` leaves it to be recognised. */
export function setColumn(
  open: OpenQuiz,
  role: string,
  headers: string[] | undefined,
  field: "columns" | "keyColumns" = "columns",
): void {
  const { [role]: _, ...others } = open.quiz.reading[field] ?? {};
  read(open, { [field]: headers ? { ...others, [role]: headers } : others });
}

/** Mends how the files were read. */
export function Columns({ open }: { open: OpenQuiz }): JSX.Element {
  const { reading, headers, roles, wide, tools, problem, key } = open.quiz;
  const [wasWrong] = useState(problem !== undefined);
  const [answersFile, keyFile] = [fileWith(open.quiz, "answers"), fileWith(open.quiz, "key")];
  const [sheets = [], keySheets = sheets] = [answersFile?.sheets, keyFile?.sheets];
  const setting = (name: keyof Settings, label: string, options: Options): JSX.Element => (
    <Choice
      label={label}
      value={String(reading[name] ?? "")}
      options={[["", "Automatic"], ...options]}
      onChoose={(value: string): void => read(open, { [name]: value || undefined })}
    />
  );
  const role = ([name, label]: Options[number], field: "columns" | "keyColumns"): JSX.Element => {
    const isKey = field === "keyColumns";
    const columns: Options = (isKey ? (keyFile?.headers ?? []) : headers).map((header, at) => [
      `#${at + 1}`,
      header || `Column ${at + 1}`,
    ]);
    const chosen = reading[field]?.[name];
    const found = !isKey && !chosen && !(wide && name === "answer") && roles[name]?.join(", ");
    const [first = "none"] = chosen ?? [""];
    return (
      <Choice
        key={name}
        label={label}
        value={columns.find(([, words]) => words === first)?.[0] ?? first}
        options={[
          ["", found ? `Automatic: ${found}` : "Automatic"],
          ...(name === "answer" ? [] : ([["none", "None"]] as Options)),
          ...columns,
        ]}
        onChoose={(value: string) =>
          setColumn(open, name, value === "" ? undefined : value === "none" ? [] : [value], field)
        }
      />
    );
  };
  const asked = reading.questions ?? [];
  const free = [...new Set(headers)].filter(
    (header) => header && (asked.includes(header) || !roles.answer?.includes(header)),
  );
  const toggle = (header: string): void =>
    read(open, {
      questions: asked.includes(header)
        ? asked.filter((other) => other !== header)
        : [...asked, header],
    });
  return (
    <details class="card" open={wasWrong || problem !== undefined}>
      <summary>Mend a column or a match</summary>
      <div class="grid">
        {setting("tool", "Tool", [["none", "A plain spreadsheet"], ...Object.entries(tools)])}
        {sheets.length > 1 &&
          setting(
            "sheet",
            "Sheet",
            sheets.map((name) => [name, name]),
          )}
        {keySheets.length > 1 &&
          setting(
            "keySheet",
            "Key sheet",
            keySheets.map((name) => [name, name]),
          )}
        {key.length > 0 &&
          setting("matchBy", "Match by", [
            ["id", "The key's ids, whatever its texts"],
            ["hand", "Hand: I will choose each from the key"],
          ])}
        {answersFile && ROLES.slice(0, wide ? 6 : undefined).map((one) => role(one, "columns"))}
        {(problem !== undefined || reading.encoding) && (
          <TextField
            label="Encoding"
            value={reading.encoding ?? ""}
            input={{ placeholder: "Automatic" }}
            onCommit={(text: string): undefined => read(open, { encoding: text || undefined })}
          />
        )}
      </div>
      {keyFile && keyFile.headers.length > 0 && (
        <div class="grid">{KEY_ROLES.map((one) => role(one, "keyColumns"))}</div>
      )}
      {(wide || problem !== undefined) && free.length > 0 && (
        <fieldset>
          <legend>With a row for each student: other columns that hold a question's answers</legend>
          {free.map((header) => (
            <label key={header} class="tick">
              <input
                type="checkbox"
                checked={asked.includes(header)}
                onChange={() => toggle(header)}
              />{" "}
              {header}
            </label>
          ))}
        </fieldset>
      )}
    </details>
  );
}
