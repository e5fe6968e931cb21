import { openBackbone } from "@chalkmark/backbones";
import { createSession, Graph } from "@chalkmark/onnx-grad";
import { expect, onTestFinished, test } from "vitest";
import { cpu, largestGap, texts, tinyModel, train } from "../test/tiny.ts";

test.each(["bert", "roberta", "deberta", "llama"])(
  "%s starts from its own logits",
  async (name) => {
    const model = tinyModel(name);
    const backbone = await openBackbone(model);
    const [first, second] = backbone.config.labels ?? [];
    const classifier = await train({
      model,
      head: "pretrained",
      classes: ["a", "the", first],
      pretrainedClasses: [["a", second]],
      epochs: 1,
      learningRate: 0,
      headLearningRate: 0,
    });
    const built = await backbone.build(new Graph());
    const session = await createSession({
      outputs: { logits: built.pretrainedHead().logits },
      ...cpu,
    });
    onTestFinished(session.release);
    const own = (await session.run(built.feeds(classifier.encode([texts[0]])))).logits.data;
    const [[logits]] = await classifier.logits([texts[0]]);
    expect(largestGap(logits, [own[1], 0, own[0]])).toBeLessThan(1e-5);
  },
);

test("a class that the pretrained head lacks is refused", async () => {
  const changes = { head: "pretrained", pretrainedClasses: [["a", "nonesuch"]] };
  await expect(train(changes)).rejects.toThrow(/names "nonesuch"/);
});
