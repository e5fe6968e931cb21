import { join } from "node:path";
import type { PretrainedModel } from "@chalkmark/backbones";
import { readMrBench } from "@chalkmark/corpora";
import { type Encoded, encodeTexts, loadTokenizer } from "@chalkmark/tokenize-augment";

/** The first `count` responses of MRBench's dev set, tokenised for a model, and who wrote each. */
export async function tokenisedResponses(
  data: string,
  model: PretrainedModel,
  count?: number,
): Promise<{ texts: Encoded[]; tutors: string[] }> {
  const { responses } = await readMrBench(join(data, "mrbench_v3_devset.json"));
  const used = responses.slice(0, count);
  const tokenizer = await loadTokenizer(await model.tokenizerFolder());
  return {
    texts: encodeTexts(
      tokenizer,
      used.map(({ response }) => response),
    ),
    tutors: used.map(({ tutor }) => tutor),
  };
}
