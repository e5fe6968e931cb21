import type { Readout } from "../../engine/judge.ts";
import type { FrozenDecoderSettings } from "../../engine/judge-member.ts";
import type { Presets } from "./preset.ts";

/** The model and commit that the bundled assessor's judge member was trained on. */
export const BUNDLED_BACKBONE = "HuggingFaceTB/SmolLM3-3B@fcdab600285a1a9288ed2b08a38e2499bb9cca79";

/**
 * One reading of each reply serves every dimension, and identity too. In cross-validation on
 * MRBench's dev set, adding layers 10 and 14 gained nothing, and the last token alone did worse.
 */
const READOUT: Readout = {
  instruction:
    "<|im_start|>user\nYou are assessing a tutor's reply to a student's mistake. Decide whether " +
    "the reply spots the mistake, says where it is and gives correct, helpful guidance. It is " +
    "actionable if it makes clear what the student should do next, and not if it is vague or only " +
    "gives the answer.\n\n",
  tail: "\n\nIs it actionable?",
  layers: [18],
  tokens: [-5, -1, "mean"],
};

/**
 * The member that the local judge adds to any preset. An ordinal regression beside it leaves the
 * dimensions' mean macro F1 by thresholds unchanged, and lowers that of the likeliest label by 0.014.
 */
export const JUDGE_SETTINGS: Readonly<Record<keyof Presets, FrozenDecoderSettings>> = {
  dimensions: { readout: READOUT, c: 0.00015, classWeights: "balanced" },
  identity: { readout: READOUT, c: 0.01, classWeights: "balanced" },
};
