import { filled, fraction, repeatable, splitPair, wholeNumber } from "../shell/options.ts";
import type { ChalkmarkCommand } from "./command.ts";
import { withTutorFlags } from "./tutor-flags.ts";

type Shares = Record<string, number>;

export function addAssess(program: ChalkmarkCommand): void {
  const out = "write a table, JUnit (.xml), a summary (.md) or MRBench's submission (repeatable)";
  const command = program
    .command("assess")
    .description("check and label tutors' replies, compare the tutors, and gate a release")
    .argument("<files...>", "chat logs, tables or MRBench JSON")
    .option("--gate", "exit 1 if a tutor has too many findings")
    .option(
      "--min <dimension=share>",
      "gate, and on a tutor's share of Yes too (repeatable)",
      shares("actionability=0.7", Math.max),
    )
    .option(
      "--max <check=share>",
      "gate, with another limit for a check (repeatable)",
      shares("reveals-answer=0.05", Math.min),
    )
    .option("--baseline <tutor>", "gate, and on being significantly worse than this tutor", filled)
    .option(
      "--attempts <n>",
      "failed attempts after which the answer may be told (default: 3)",
      wholeNumber(1, 100_000),
    )
    .option(
      "--max-words <n>",
      "the most words that a reply may have (default: 120)",
      wholeNumber(1, 100_000),
    )
    .option(
      "--checks <file>",
      "a table of your own checks for the judge: name, question, limit",
      filled,
    )
    .option("--model <file>", "a trained model (repeatable)", repeatable)
    .option("--out <file>", out, repeatable)
    .shared("--report");
  withTutorFlags(command).runs(async () => (await import("../tutors/run-assess.ts")).runAssess);
}

/** A parser of `name=share,…`. Where a name is given twice, the stricter share stands. */
function shares(
  example: string,
  stricter: (one: number, other: number) => number,
): (text: string, earlier?: Shares) => Shares {
  return (text: string, earlier: Shares = {}): Shares => {
    const all = new Map(Object.entries(earlier));
    for (const [name, written] of text.split(",").map((pair) => splitPair(pair, example))) {
      const share = fraction(written);
      all.set(name, stricter(share, all.get(name) ?? share));
    }
    return Object.fromEntries(all);
  };
}
