import { argmax, range } from "@chalkmark/internal";
import { checkInput, normalise, type Probabilities } from "./data.ts";
import { checkOptions, requireChoice, requireOption } from "./errors.ts";

export interface VoteOptions {
  /** One for each voter. Default: equal. */
  weights?: readonly number[];
  /** `"soft"` (the default) averages probabilities; `"hard"` counts each voter's best class. */
  voting?: "soft" | "hard";
}

/** In a hard vote the mean probability has this weight: enough to break ties and rank the losers. */
const TIE_BREAK: number = 1e-6;

/**
 * Each class's share of a weighted vote (row, class). Apply any constraint to the result, last.
 *
 * @example
 * vote([[[0.9, 0.1]], [[0.3, 0.7]]], { weights: [1, 3] }); // [[0.45, 0.55]]
 */
export function vote(voters: readonly Probabilities[], options: VoteOptions = {}): number[][] {
  checkOptions("vote", options, "weights voting");
  const { classes } = checkInput({ members: voters });
  const { weights, voting } = toVoteSettings(voters.length, options);
  return voters[0].map((_, row) => {
    const tally = new Array<number>(classes).fill(0);
    voters.forEach((voter, index) => {
      const soft = voting === "soft" ? weights[index] : TIE_BREAK * weights[index];
      for (let label = 0; label < classes; label++) tally[label] += soft * voter[row][label];
      if (voting === "hard") tally[argmax(voter[row])] += weights[index];
    });
    return normalise(tally);
  });
}

export function toVoteSettings(voters: number, options: VoteOptions): Required<VoteOptions> {
  const { weights = range(voters).map(() => 1), voting = "soft" } = options;
  requireChoice("voting", voting, ["soft", "hard"]);
  const usable =
    weights.length === voters &&
    weights.every((weight) => weight >= 0 && weight < Infinity) &&
    weights.some((weight) => weight > 0);
  requireOption("weights", `[${weights}]`, usable, `${voters} numbers of 0 or more, and not all 0`);
  return { weights, voting };
}
