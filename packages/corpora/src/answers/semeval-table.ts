import { nameOf, type Source } from "../files/source.ts";
import type { SemEvalAnswer } from "../semeval/question.ts";
import { readSemEval, type SemEvalOptions } from "../semeval/read.ts";
import { appendColumns } from "../tables/columns.ts";
import { ANSWER_ROLES } from "./headers.ts";
import { referenceCell } from "./references.ts";
import type { AnswerRow, AnswerTable } from "./types.ts";

const FIELDS: ReadonlyMap<string, keyof SemEvalAnswer> = new Map([
  ["id", "id"],
  ["corpus", "corpus"],
  ["split", "split"],
  ["language", "language"],
  ["module", "module"],
  ["question_id", "questionId"],
  ["question", "question"],
  ["reference", "references"],
  ["answer", "answer"],
  ["label", "label"],
]);

/** SemEval XML as a table of answers. Each row's `answer` is a `SemEvalAnswer`. */
export async function semEvalAnswers(
  source: Source,
  { labels, encoding, onWarning, signal }: SemEvalOptions,
): Promise<AnswerTable> {
  const answers = await readSemEval(source, { labels, encoding, onWarning, signal });
  const used = [...FIELDS].filter(
    ([, field]) => field === "answer" || answers.some((a) => a[field]),
  );
  const headers = used.map(([header]) => header);
  const notes = [...new Set(answers.flatMap((answer) => [...(answer.notes?.keys() ?? [])]))];
  const columns = [...headers, ...appendColumns(notes, headers).slice(0, notes.length)];
  const roles = headers.filter((header) => ANSWER_ROLES.includes(header));
  return {
    name: nameOf(source),
    columns,
    roles: new Map(roles.map((role) => [role, [role]])),
    async *rows(): AsyncGenerator<AnswerRow> {
      for (const [index, answer] of answers.entries()) {
        const cells = used.map(([, field]) =>
          field === "references" ? referenceCell(answer.references) : (answer[field] ?? ""),
        );
        cells.push(...notes.map((name) => answer.notes?.get(name) ?? ""));
        yield { number: index + 1, cells, answer };
      }
    },
  };
}
