// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: these are scores.
import type { Way } from "@chalkmark/metrics-sra";

/** Tiwari and Rastogi (2025), Tables 2 and 4: macro F1 by cross-validation on the dev set. */
export const PHAEDRUS = {
  identity: { stack: 0.9226, greedy: 0.9504, pseudolabels: 0.9585, final: 0.9596 },
  actionability: { modelWeights: 0.6536, modelClassWeights: 0.6548, final: 0.6551 },
} as const;

/** The same tables' base models. */
export const PHAEDRUS_MEMBERS: Readonly<Record<string, ReadonlyMap<string, number>>> = {
  identity: new Map([
    ["deberta-v3-base", 0.8971],
    ["deberta-v3-large", 0.8995],
    ["longformer-base-4096", 0.8945],
    ["bigbird-roberta-large", 0.8761],
    ["Qwen2.5-0.5B", 0.8938],
    ["zephyr-7b-alpha", 0.8811],
  ]),
  actionability: new Map([
    ["deberta-v3-small", 0.6169],
    ["deberta-v3-base", 0.6262],
    ["deberta-v3-large", 0.636],
    ["Qwen2.5-0.5B", 0.6387],
  ]),
};

/** Weighted F1 on Beetle UA and UQ and SciEntsBank UA, UQ and UD, and then the printed mean. */
export interface PublishedRun {
  name: string;
  scores: Partial<Record<Way, readonly number[]>>;
}

/**
 * Dzikovska, Nielsen and Leacock (2016), Tables 6 to 8, under the preset that stands for each run.
 * Table 7's majority row repeats Table 6's.
 */
export const SEMEVAL_RUNS: ReadonlyMap<string, PublishedRun> = new Map([
  run("majority", "Majority", {
    5: [0.229, 0.248, 0.26, 0.239, 0.249, 0.245],
    3: [0.229, 0.248, 0.26, 0.239, 0.249, 0.245],
    2: [0.449, 0.426, 0.412, 0.437, 0.426, 0.43],
  }),
  run("lexical", "Lexical", {
    5: [0.483, 0.463, 0.435, 0.402, 0.396, 0.436],
    3: [0.578, 0.5, 0.523, 0.52, 0.554, 0.535],
    2: [0.797, 0.735, 0.635, 0.653, 0.665, 0.697],
  }),
  run("softcardinality", "SoftCardinality 1", {
    5: [0.558, 0.45, 0.537, 0.492, 0.471, 0.502],
    3: [0.616, 0.451, 0.647, 0.634, 0.62, 0.594],
    2: [0.782, 0.652, 0.722, 0.745, 0.712, 0.723],
  }),
  run("ets", "ETS 2", {
    5: [0.705, 0.614, 0.625, 0.356, 0.434, 0.547],
    3: [0.723, 0.597, 0.709, 0.537, 0.505, 0.614],
    2: [0.84, 0.715, 0.77, 0.622, 0.574, 0.704],
  }),
  run("comet", "CoMeT 1", {
    5: [0.675, 0.445, 0.598, 0.299, 0.252, 0.454],
    3: [0.728, 0.488, 0.707, 0.522, 0.55, 0.599],
    2: [0.839, 0.702, 0.773, 0.597, 0.677, 0.718],
  }),
  run("ehu-alm", "EHU-ALM", { 5: [0.566, 0.416, 0.525, 0.446, 0.437, 0.471] }),
  run("celi", "CELI 1", {
    5: [0.423, 0.386, 0.372, 0.389, 0.367, 0.387],
    3: [0.519, 0.463, 0.5, 0.555, 0.534, 0.514],
    2: [0.638, 0.659, 0.594, 0.629, 0.617, 0.627],
  }),
  run("cu", "CU 1", { 2: [0.786, 0.704, 0.623, 0.658, 0.686, 0.691] }),
  run("ukp-biu", "UKP-BIU", {
    5: [0.448, 0.269, 0.59, 0.397, 0.407, 0.418],
    3: [0.472, 0.313, 0.67, 0.573, 0.577, 0.521],
    2: [0.642, 0.524, 0.734, 0.678, 0.677, 0.651],
  }),
  run("cngl", "CNGL 2", {
    5: [0.547, 0.469, 0.266, 0.297, 0.294, 0.375],
    3: [0.592, 0.471, 0.383, 0.367, 0.36, 0.435],
    2: [0.806, 0.675, 0.609, 0.575, 0.572, 0.647],
  }),
  run("limsiiles", "LIMSIILES 1", {
    5: [0.505, 0.424, 0.419, 0.456, 0.422, 0.445],
    3: [0.587, 0.454, 0.532, 0.553, 0.564, 0.538],
    2: [0.732, 0.656, 0.602, 0.652, 0.662, 0.661],
  }),
]);

/** The best printed run on each test set, and the best mean of any single run. */
export const SEMEVAL_BEST: PublishedRun = {
  name: "best of 2013",
  scores: {
    5: [0.705, 0.614, 0.625, 0.492, 0.471, 0.547],
    3: [0.728, 0.597, 0.709, 0.634, 0.62, 0.614],
    2: [0.84, 0.732, 0.773, 0.745, 0.712, 0.731],
  },
};

function run(preset: string, name: string, scores: PublishedRun["scores"]): [string, PublishedRun] {
  return [preset, { name, scores }];
}
