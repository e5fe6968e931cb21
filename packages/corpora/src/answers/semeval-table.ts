import { nameOf, type ReadOptions, type Source } from "../files/source.ts";
import { readSemEval, type SemEvalAnswer } from "../semeval/read.ts";
import { ANSWER_ROLES } from "./headers.ts";
import { referenceCell } from "./references.ts";
import type { AnswerRow, AnswerTable } from "./types.ts";

const FIELDS: ReadonlyMap<string, keyof SemEvalAnswer> = new Map([
  ["id", "id"],
  ["corpus", "corpus"],
  ["split", "split"],
  ["module", "module"],
  ["question_id", "questionId"],
  ["question", "question"],
  ["reference", "references"],
  ["answer", "answer"],
  ["label", "label"],
]);

/** SemEval XML as a table of answers. Each row's `answer` is a `SemEvalAnswer`. */
export async function semEvalAnswers(source: Source, options: ReadOptions): Promise<AnswerTable> {
  const answers = await readSemEval(source, options);
  const used = [...FIELDS].filter(
    ([, field]) => field === "answer" || answers.some((a) => a[field]),
  );
  const columns = used.map(([header]) => header);
  const roles = columns.filter((header) => ANSWER_ROLES.includes(header));
  return {
    name: nameOf(source),
    columns,
    roles: new Map(roles.map((role) => [role, [role]])),
    async *rows(): AsyncGenerator<AnswerRow> {
      for (const [index, answer] of answers.entries()) {
        const cells = used.map(([, field]) =>
          field === "references" ? referenceCell(answer.references) : (answer[field] ?? ""),
        );
        yield { number: index + 1, cells, answer };
      }
    },
  };
}
