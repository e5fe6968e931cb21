import { CORE_KINDS } from "../answers/kinds.ts";
import type { AnswerInput } from "../answers/types.ts";
import { FROZEN_DECODER } from "../engine/judge-member.ts";
import type { Member, MemberKinds } from "../engine/member.ts";
import { STYLE_KINDS } from "../participants/kinds.ts";

type Loading = Promise<Member<AnswerInput>>;

export const ANSWER_KINDS: MemberKinds<AnswerInput> = new Map([
  ...CORE_KINDS,
  ...STYLE_KINDS,
  ["fine-tuned", async (): Loading => (await import("./entailment.ts")).fineTunedPairMember],
  ["meaning", async (): Loading => (await import("./transformers/meaning.ts")).meaningMember],
  ["frozen", async (): Loading => (await import("./entailment.ts")).frozenPairMember],
  [FROZEN_DECODER, async (): Loading => (await import("./judge/member.ts")).answerDecoderMember],
]);
