// Trains the learnt parts of the tutor checks, on the half of the problems that is not held out.
// Usage: tsx packages/assess/scripts/bundle-checks.ts DATA_FOLDER

import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DATA_SETS, readResponses, type TutorResponse } from "@chalkmark/corpora";
import { isHeldOutFromChecks, type StoredChecks } from "../src/tutors/checks/models.ts";
import { fitRelevance } from "../src/tutors/features/relevance.ts";
import { fitWording, writtenPhrases } from "./fit-wording.ts";

const FILES: readonly string[] = [
  "mrbench_v3_devset.json",
  "mrbench_v3_testset.json",
  DATA_SETS.mathdial.name,
  DATA_SETS.bridge.name,
];

const replies: TutorResponse[] = [];
for (const name of FILES) {
  const turns = name === DATA_SETS.mathdial.name ? "all" : "last";
  const { responses } = await readResponses(join(process.argv[2], name), { turns });
  replies.push(...responses.filter(({ history }) => !isHeldOutFromChecks(history)));
}

// The relevance model is for word problems, so the Italian lessons teach only the wording models.
const lessons: TutorResponse[] = (
  await readResponses(join(process.argv[2], DATA_SETS.cima.name))
).responses.filter(({ history, expectedAnswer }) => !isHeldOutFromChecks(history, expectedAnswer));

const stored: StoredChecks = {
  wording: fitWording(
    writtenPhrases(),
    [...replies, ...lessons].map(({ response }) => response),
    replies.flatMap(({ response, labels }) =>
      labels.get("mistake-identification") === "Yes" ? response : [],
    ),
  ),
  relevance: fitRelevance(replies, 0),
};

function plain(_: string, value: unknown): unknown {
  if (!ArrayBuffer.isView(value)) return value;
  const items = Array.from(value as Float32Array, (item) =>
    Number.isInteger(item) ? item : Number(item.toPrecision(6)),
  );
  return { [value.constructor.name]: items };
}

const json: string = `${JSON.stringify(stored, plain)}\n`;
await writeFile(new URL("../models/checks.json", import.meta.url), json);
console.log(
  `Trained on ${replies.length + lessons.length} replies: ${(json.length / 1e6).toFixed(2)} MB`,
);
