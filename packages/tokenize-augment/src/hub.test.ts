import { openBackbone } from "@chalkmark/backbones";
import { describeWith } from "@chalkmark/internal/test";
import { test } from "vitest";
import { expected, expectIds, expectPairs } from "../test/fixtures.ts";
import { loadTokenizer } from "./index.ts";

describeWith("hub", "real tokenizers", () => {
  test.each(Object.entries(expected.hub))("%s gives Python's ids", async (name, recorded) => {
    const backbone = await openBackbone(name);
    const tokenizer = await loadTokenizer(await backbone.tokenizerFolder());
    expectIds(tokenizer, recorded.texts);
    // A decoder's pair gets a separator here, and none in Python.
    if (!backbone.config.decoder) expectPairs(tokenizer, recorded);
  });
});
