import type { Readout } from "../../engine/judge.ts";
import type { FrozenDecoderSettings } from "../../engine/judge-member.ts";
import type { Presets } from "./preset.ts";

/** One reading of each reply serves every dimension, and identity too. */
const READOUT: Readout = {
  instruction:
    "<|im_start|>user\nYou are assessing a tutor's reply to a student's mistake. Decide whether " +
    "the reply spots the mistake, says where it is and gives correct, helpful guidance. It is " +
    "actionable if it makes clear what the student should do next, and not if it is vague or only " +
    "gives the answer.\n\n",
  tail: "\n\nIs it actionable?",
  layers: [10, 14, 18],
  tokens: [-5, -1, "mean"],
};

/** The member that the local judge adds to any preset. */
export const JUDGE_SETTINGS: Readonly<Record<keyof Presets, FrozenDecoderSettings>> = {
  dimensions: { readout: READOUT, c: 0.0001, classWeights: "balanced" },
  identity: { readout: READOUT, c: 0.01, classWeights: "balanced" },
};
