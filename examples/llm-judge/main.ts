// Trains the `fast` members and a language model's judgement together, saves them, and loads them again.
// Usage: npx tsx main.ts GRADED.csv OUT.chalkmark http://127.0.0.1:8080/v1 MODEL_NAME
import { loadGrader, trainGrader } from "@chalkmark/assess";
import { readAnswers } from "@chalkmark/corpora";
import { judgeAt } from "./judge.ts";

async function main([file, out, baseUrl, model]: string[]): Promise<void> {
  const rows = (await readAnswers(file)).flatMap(({ label, ...row }) =>
    label ? [{ ...row, label }] : [],
  );

  const kinds = { judge: judgeAt(baseUrl) };
  const preset = { base: "fast", members: [{ name: "judge", kind: "judge", settings: { model } }] };
  const trained = await trainGrader(rows, { preset, kinds });
  for (const { name, accuracy } of trained.heldOut)
    console.log(`${name} questions: ${accuracy.toFixed(3)}`);
  await trained.save(out);

  const grader = await loadGrader(out, { kinds });
  const [{ members = {} }] = await grader.grade([rows[0]], { members: true });
  console.log(`Graded by: ${Object.keys(members).join(", ")}`);
}

await main(process.argv.slice(2));
