import type { TitledTable } from "../result.ts";
import type { Curves, Measured } from "./measure.ts";
import type { AtStop, SmallClass } from "./small-classes.ts";
import { SHARES, type Standing } from "./teacher.ts";

export type Titled = Measured & { title: string };

const at = (curve: readonly Standing[] | undefined, share: number): Standing | undefined =>
  curve?.find((point) => point.share === share);

export function smallClassTable(classes: readonly (SmallClass & { title: string })[]): TitledTable {
  const row = (
    name: string,
    figure: (one: SmallClass) => number | undefined,
  ): (string | number | undefined)[] => [name, ...classes.map(figure)];
  const stop = (
    scale: string,
    pick: (one: SmallClass) => AtStop | undefined,
  ): TitledTable["rows"] => [
    row(`At "stop", ${scale}: the share marked`, (one: SmallClass) => pick(one)?.marked),
    row("  Wrong among the rest", (one: SmallClass) => pick(one)?.wrongAmongRest),
    row("  Agreement over all", (one: SmallClass) => pick(one)?.agreement),
    row("  The agreement that was foretold", (one: SmallClass) => pick(one)?.foretold),
  ];
  return {
    title: "Marking classes of 30",
    columns: ["", ...classes.map(({ title }) => title)],
    rows: [
      ...stop("right or wrong", ({ rightOrWrong }: SmallClass) => rightOrWrong),
      ...stop("real marks", ({ realMarks }: SmallClass) => realMarks),
      row("None marked: AUC within a question", ({ auc }: SmallClass) => auc),
      row("None marked: wrong marks", ({ wrongAtFirst }: SmallClass) => wrongAtFirst),
      row(
        "Six marked in each question: wrong marks left",
        ({ wrongAfterSix }: SmallClass) => wrongAfterSix,
      ),
    ],
    caption:
      "A fixed sample of at most 30 answers to each question. The last three rows are for right or wrong.",
  };
}

export function markingTables(classes: readonly Titled[]): TitledTable[] {
  const row = (
    name: string,
    figure: (one: Titled) => number | undefined,
  ): (string | number | undefined)[] => [name, ...classes.map(figure)];
  const gap = (point: Standing | undefined): number | undefined =>
    point && point.confidence - point.agreement;
  return [
    {
      title: "Marking whole corpora",
      columns: ["", ...classes.map(({ title }) => title)],
      rows: [
        row(
          "A fifth marked: agreement on right or not",
          (one: Titled) => at(one.rightOrWrong.inOrder, 0.2)?.agreement,
        ),
        row(
          "A fifth marked: mean error, as a share of the maximum",
          (one: Titled) => at(one.realMarks?.inOrder, 0.2)?.error,
        ),
        row("None marked: AUC within a question", ({ auc }: Titled) => auc.grader),
        row("  The same, of the share of the reference's words", ({ auc }: Titled) => auc.words),
        ...[0.05, 0.2].flatMap((share) => [
          row(`${100 * share}% marked: confidence less agreement, right or not`, (one: Titled) =>
            gap(at(one.rightOrWrong.inOrder, share)),
          ),
          row(`${100 * share}% marked: the same, on the exact mark`, (one: Titled) =>
            gap(at(one.realMarks?.inOrder, share)),
          ),
        ]),
      ],
      caption: "Over the whole class, the teacher's own marks included.",
    },
    curves(
      "Agreement on right or not",
      classes,
      ({ rightOrWrong }: Titled) => rightOrWrong,
      "agreement",
    ),
    curves(
      "Mean error of the real mark, as a share of the maximum",
      classes,
      ({ realMarks }: Titled) => realMarks,
      "error",
    ),
  ];
}

function curves(
  title: string,
  classes: readonly Titled[],
  pick: (one: Titled) => Curves | undefined,
  figure: "agreement" | "error",
): TitledTable {
  return {
    title: `${title}, by the share that the teacher has marked`,
    columns: ["Class", "The teacher marks", ...SHARES.map((share) => `${100 * share}%`)],
    rows: classes.flatMap((one) => {
      const found = pick(one);
      if (!found) return [];
      const lines = {
        "in check_order": found.inOrder,
        "in check_order, a twentieth at a time": found.inRounds,
        "in a random order": found.atRandom,
        "the least confident, with no learning": found.withoutLearning,
        [figure === "error"
          ? "nothing: all get the median mark"
          : "nothing: all get the commoner verdict"]: [found.oneMarkForAll],
      };
      return Object.entries(lines).map(([name, curve], line) => [
        line === 0 ? one.title : "",
        name,
        ...curve.map((point) => point[figure]),
      ]);
    }),
  };
}
