import { FROZEN_DECODER } from "../../engine/judge-member.ts";
import type { Member, MemberKinds } from "../../engine/member.ts";
import type { FrozenSettings } from "../../node/transformers/frozen.ts";
import type { TutorInput } from "../input.ts";
import type { TunedSettings } from "../presets/preset.ts";
import { languageModelMember } from "./language-model.ts";
import { ngramMember } from "./ngrams.ts";
import type { TemplateSettings } from "./templates.ts";
import { treeMember } from "./trees.ts";

type Loaded = Promise<Member<TutorInput>>;

export const KINDS: MemberKinds<TutorInput> = new Map([
  ["ngrams", async (): Loaded => ngramMember],
  ["trees", async (): Loaded => treeMember],
  ["language-model", async (): Loaded => languageModelMember],
  ["frozen", loadFrozen],
  [FROZEN_DECODER, async (): Loaded => (await import("./frozen-decoder.ts")).replyDecoderMember],
  ["fine-tuned", loadFineTuned],
]);

async function loadFrozen(): Loaded {
  const { toText } = await import("./templates.ts");
  const { frozenMember } = await import("../../node/transformers/frozen.ts");
  return frozenMember<TutorInput, FrozenSettings & TemplateSettings>(toText);
}

async function loadFineTuned(): Loaded {
  const { toText } = await import("./templates.ts");
  const { fineTunedMember } = await import("../../node/transformers/fine-tuned.ts");
  return fineTunedMember<TutorInput, TunedSettings>(toText);
}
