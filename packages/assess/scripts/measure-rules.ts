// Prints how often people agree with each rule of the graders, on real answers.
// Usage: tsx packages/assess/scripts/measure-rules.ts DATA_FOLDER [--half development|report] [--errors]
// The rules are developed on every second question. Their precision is reported on the others.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { readClassCorpus } from "@chalkmark/corpora";
import { indicesByKey, pick } from "@chalkmark/internal";
import { caseOf, VERDICTS } from "../src/answers/reading/verdicts.ts";
import type { Answer } from "../src/answers/types.ts";

interface Judged extends Answer {
  questionId: string;
  right: boolean;
}

const SYSTEMS = ["fid", "gpt35", "chatgpt", "gpt4", "newbing"] as const;

/** A record of EVOUNA: five systems' answers to a question of fact, each judged by people. */
type Fact = { question: string; golden_answer: string; improper: boolean } & Record<
  `${"answer" | "judge"}_${(typeof SYSTEMS)[number]}`,
  unknown
>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { half: { type: "string", default: "report" }, errors: { type: "boolean" } },
});
const folder: string = positionals[0] ?? ".";

async function readFacts(): Promise<Judged[]> {
  const facts: Fact[] = JSON.parse(await readFile(join(folder, "facts/evouna-tq.json"), "utf8"));
  return facts.flatMap((fact) =>
    SYSTEMS.filter((system) => !fact.improper && typeof fact[`judge_${system}`] === "boolean").map(
      (system) => ({
        questionId: fact.question,
        question: fact.question,
        references: fact.golden_answer.split("/").filter(Boolean),
        answer: String(fact[`answer_${system}`]),
        right: fact[`judge_${system}`] === true,
      }),
    ),
  );
}

async function readSemEval(): Promise<Judged[]> {
  const path = join(folder, "semeval-5way.zip");
  const rows = [
    ...(await readClassCorpus("scientsbank", path)),
    ...(await readClassCorpus("beetle", path)),
  ];
  return rows.filter(({ split }) => split === "train");
}

function halfOf(rows: readonly Judged[]): Judged[] {
  const questions = [...indicesByKey(rows.map((row) => row.questionId)).values()];
  const wanted = values.half === "development" ? 0 : 1;
  return pick(rows, questions.filter((_, at) => at % 2 === wanted).flat());
}

async function main(): Promise<void> {
  const sets: Judged[][] = [
    await readFacts(),
    await readClassCorpus("mohler", join(folder, "classes/mohler.csv")),
    await readClassCorpus("sprag", join(folder, "classes/sprag")),
    await readSemEval(),
  ].map(halfOf);
  const agreements = new Map(
    Object.keys(VERDICTS).map((rule) => [rule, sets.map((): boolean[] => [])]),
  );
  for (const [set, rows] of sets.entries()) {
    for (const row of rows) {
      const found = await caseOf(row);
      if (!found) continue;
      const agrees = row.right === VERDICTS[found.rule].fiveWay[0] > 0.5;
      agreements.get(found.rule)?.[set].push(agrees);
      if (!agrees && values.errors)
        console.log(
          [
            found.rule,
            found.fault,
            row.question?.slice(-80),
            row.answer,
            ...row.references.slice(0, 6),
          ].join(" | "),
        );
    }
  }
  console.log(
    "| Rule | EVOUNA | Mohler | SPRAG | SemEval | All | Precision |\n|---|---|---|---|---|---|---|",
  );
  const agreed = (some: boolean[]): number => some.filter(Boolean).length;
  for (const [rule, own] of agreements) {
    const all = own.flat();
    const counts = [...own, all].map((some) => `${agreed(some)} of ${some.length}`);
    // Laplace's rule of succession keeps a small sample from giving certainty.
    if (all.length > 0)
      console.log(
        `| ${rule} | ${counts.join(" | ")} | ${((agreed(all) + 1) / (all.length + 2)).toFixed(3)} |`,
      );
  }
}

await main();
