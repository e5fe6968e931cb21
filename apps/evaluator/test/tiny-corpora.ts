import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { dialogues } from "../../../packages/assess/test/dialogues.ts";

const THINGS = "iron copper salt sugar sand wax ice glass wood clay chalk tin".split(" ");
const SPLITS = {
  train: THINGS.slice(0, 6),
  "test-unseen-answers": THINGS.slice(0, 2),
  "test-unseen-questions": THINGS.slice(6, 9),
  "test-unseen-domains": THINGS.slice(9),
};

/** Model-written stand-ins for the three corpus files, in the real files' layouts. */
export async function writeTinyCorpora(folder: string) {
  await writeFile(join(folder, "mrbench_v3_devset.json"), mrBench(dialogues(24), true));
  await writeFile(join(folder, "mrbench_v3_testset.json"), mrBench(dialogues(6, 1), false));
  const files = {};
  for (const corpus of ["beetle", "sciEntsBank"]) {
    for (const [split, things] of Object.entries(SPLITS)) {
      if (corpus === "beetle" && split.endsWith("domains")) continue;
      for (const thing of things) {
        files[`${corpus}/${split}/Core/${thing}.xml`] = strToU8(
          question(`${corpus}-${thing}`, thing, split),
        );
      }
    }
  }
  await writeFile(join(folder, "semeval-5way.zip"), zipSync(files));
  return folder;
}

function mrBench(rows: ReturnType<typeof dialogues>, labelled: boolean) {
  const records = rows
    .filter((_, at) => at % 3 === 0)
    .map(({ dialogueId, history }) => {
      const entries = rows
        .filter((row) => row.dialogueId === dialogueId)
        .map(({ tutor, response, labels }, at) =>
          labelled
            ? [tutor, { response, annotation: { Actionability: labels.actionability } }]
            : [`Tutor_${at + 1}`, { response }],
        );
      const tutor_responses = Object.fromEntries(entries);
      return { conversation_id: dialogueId, conversation_history: history, tutor_responses };
    });
  return JSON.stringify(records);
}

function question(id: string, thing: string, split: string) {
  const start = split === "train" ? "" : "I think ";
  const answers = [
    ["correct", `the ${thing} sinks because it is dense`],
    ["correct", `${thing} is dense so it sinks`],
    ["partially_correct_incomplete", `the ${thing} sinks`],
    ["contradictory", `the ${thing} does not sink`],
    ["irrelevant", "water is wet"],
    ["non_domain", "no idea"],
  ].map(
    ([label, text], at) =>
      `<studentAnswer id="${id}.${split}.${at}" accuracy="${label}">${start}${text}</studentAnswer>`,
  );
  return `<question id="${id}" module="${thing}"><questionText>What does ${thing} do in water?</questionText>
<referenceAnswers><referenceAnswer>The ${thing} sinks because it is dense.</referenceAnswer></referenceAnswers>
<studentAnswers>${answers.join("\n")}</studentAnswers></question>`;
}
