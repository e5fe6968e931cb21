import type { MrBenchCounts, SemEvalCorpus, SemEvalCounts } from "@chalkmark/corpora";
import { sum } from "@chalkmark/internal";
import { counted, type Table } from "../shell/text-table.ts";

type TitledTable = Table & { title: string };
type Filter = (counts: SemEvalCounts) => boolean;

const TEST_SETS = [
  ["Unseen answers (UA)", "unseen-answers"],
  ["Unseen questions (UQ)", "unseen-questions"],
  ["Unseen domains (UD)", "unseen-domains"],
] as const;

const isTrain: Filter = ({ split }: SemEvalCounts): boolean => split === "train";
const isTest: Filter = (counts: SemEvalCounts): boolean => !isTrain(counts);

/** Tables 1 to 3 of Dzikovska, Nielsen and Leacock (2016), counted from the files. */
export function semEvalTables(all: readonly SemEvalCounts[]): TitledTable[] {
  const of = (name: SemEvalCorpus): SemEvalCounts[] => all.filter(({ corpus }) => corpus === name);
  const groups = [of("beetle"), of("sciEntsBank"), all];
  const totals = (field: "questions" | "answers", keep: Filter): number[] =>
    groups.map((group) => sum(group.filter(keep).map((counts) => counts[field])));
  const columns = ["Set", "Beetle", "SciEntsBank", "Total"];
  const tested = totals("answers", isTest);
  return [
    {
      title: "SemEval, Table 1: questions",
      columns,
      rows: [
        ["Training", ...totals("questions", isTrain)],
        ["Total test", ...totals("questions", isTest)],
        ...TEST_SETS.map(([name, split]) => [
          name,
          ...totals("questions", (c) => c.split === split),
        ]),
      ],
    },
    {
      title:
        "SemEval, Table 2: answers (share of the test data; the paper prints 1532 for the UQ total)",
      columns,
      rows: [
        ["Training", ...totals("answers", isTrain)],
        ...TEST_SETS.map(([name, split]) => [
          name,
          ...totals("answers", (c) => c.split === split).map((n, at) => withShare(n, tested[at])),
        ]),
      ],
    },
    labelTable(
      groups.slice(0, 2).flatMap((group) => [group.filter(isTrain), group.filter(isTest)]),
    ),
  ];
}

function labelTable(parts: SemEvalCounts[][]): TitledTable {
  const sizes = parts.map((part) => sum(part.map(({ answers }) => answers)));
  const rows = Object.keys(parts[0][0].labels).map((label) => [
    label,
    ...parts.map((part, at) => withShare(sum(part.map(({ labels }) => labels[label])), sizes[at])),
  ]);
  return {
    title: "SemEval, Table 3: labels",
    columns: ["Label", "Beetle train", "Beetle test", "SciEntsBank train", "SciEntsBank test"],
    rows: [...rows, ["Total", ...sizes.map((size) => withShare(size, size))]],
  };
}

export function mrBenchTable(
  name: string,
  { dialogues, responses, labels }: MrBenchCounts,
): TitledTable {
  const rows = Object.entries(labels).map(([dimension, counts]) => [
    dimension,
    Object.entries(counts)
      .sort(([, a], [, b]) => b - a)
      .map(([label, count]) => `${label.replace(/\(.* (\w+)\)/, "($1)")} ${count}`)
      .join(", "),
  ]);
  const title = `${name}: ${counted(dialogues, "dialogue")}, ${counted(responses, "response")}`;
  return { title, columns: ["Dimension", "Labels"], rows };
}

function withShare(count: number, total: number): string {
  const share = total === 0 ? 0 : (100 * count) / total;
  return `${count} (${share.toFixed(share > 0 && share < 1 ? 1 : 0)}%)`;
}
