// From MRBench to a cross-validated score for "which tutor wrote this?", one library a step.
import { type Encoder, openOnnxEncoder } from "@chalkmark/backbones";
import { assign } from "@chalkmark/constraint-assign";
import { type MrBench, readMrBench } from "@chalkmark/corpora";
import { stratifiedGroupKFold } from "@chalkmark/cv-splits";
import { crossFit, type EnsembleData } from "@chalkmark/ensemble-optimize";
import { fitLogistic, predict } from "@chalkmark/learners";
import { score, scoreInterval } from "@chalkmark/metrics-sra";
import { poolArrays } from "@chalkmark/pooling-heads";
import { countNgrams, fitVectoriser, vectorise } from "@chalkmark/text-features";
import { encodeTexts, loadTokenizer, type Tokenizer } from "@chalkmark/tokenize-augment";

const [file = "mrbench_v3_devset.json", model = "Xenova/all-MiniLM-L6-v2"] = process.argv.slice(2);
const { responses }: MrBench = await readMrBench(file);
const texts = responses.map(({ response }) => response);
const labels = responses.map(({ tutor }) => tutor);
const classes = [...new Set(labels)].sort();

// A vector for each reply: tokens, then a frozen encoder's hidden states, then their mean.
const encoder: Encoder = await openOnnxEncoder(model);
const tokenizer: Tokenizer = await loadTokenizer(await encoder.tokenizerFolder());
const vectors: number[][] = [];
for (let start = 0; start < texts.length; start += 256) {
  const tokens = encodeTexts(tokenizer, texts.slice(start, start + 256), { maxTokens: 96 });
  vectors.push(...poolArrays(await encoder.encode(tokens), { method: "mean" }));
}
await encoder.release();
const counts = countNgrams(texts, { unit: "character", sizes: [2, 4], caseSensitive: true });

// Some dialogues repeat under other ids, so a fold takes every dialogue with one history.
const groups = responses.map(({ history }) => history.replace(/\s+/g, " "));
const folds = stratifiedGroupKFold({ labels, groups, folds: 5, seed: 42 });

// Two members, each predicting only the rows that it was not trained on.
const byMeaning: number[][] = [];
const byStyle: number[][] = [];
for (const { train, test } of folds) {
  const targets = train.map((row) => classes.indexOf(labels[row]));
  const vectorsOf = (rows: number[]): number[][] => rows.map((row) => vectors[row]);
  const vectoriser = fitVectoriser(counts, { rows: train, sublinear: true, minDocuments: 2 });
  const options = { classes: classes.length, classWeights: "balanced" } as const;
  const meaning = fitLogistic(vectorsOf(train), targets, { ...options, c: 0.3 });
  const style = fitLogistic(vectorise(vectoriser, counts, { rows: train }), targets, {
    ...options,
    c: 30,
  });
  const ofMeaning = predict(meaning, vectorsOf(test));
  const ofStyle = predict(style, vectorise(vectoriser, counts, { rows: test }));
  test.forEach((row, at) => {
    byMeaning[row] = ofMeaning[at];
    byStyle[row] = ofStyle[at];
  });
}

// Each fold's weights are fitted on the other folds. Then no tutor is named twice in a dialogue.
const data: EnsembleData = { members: [byMeaning, byStyle], labels, classes, groups };
const ensemble = crossFit(data, { method: "log-loss", pooling: "geometric", folds });
const dialogues = responses.map(({ dialogue }) => dialogue);
const assigned = assign(ensemble.probabilities, { groups: dialogues }).map((at) => classes[at]);

const { low, high } = scoreInterval(labels, assigned, { groups });
const show = (value: number): string => value.toFixed(3);
console.log(`Macro F1, each reply alone:    ${show(ensemble.macroF1)}`);
console.log(`Macro F1, each tutor once:     ${show(score(labels, assigned).macroF1)}`);
console.log(`95% interval, over dialogues:  ${show(low)} to ${show(high)}`);
