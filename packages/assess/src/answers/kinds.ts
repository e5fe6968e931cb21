import type { Member, MemberKinds } from "../engine/member.ts";
import type { AnswerInput } from "./input.ts";
import { lexicalMember, majorityMember } from "./members/baselines.ts";
import { linearMember } from "./members/linear.ts";
import { nearestMember } from "./members/nearest.ts";
import { treesMember } from "./members/trees.ts";
import { STYLE_KINDS } from "./styles/kinds.ts";

type Loading = Promise<Member<AnswerInput>>;

export const ANSWER_KINDS: MemberKinds<AnswerInput> = new Map([
  ["linear", async (): Loading => linearMember],
  ["trees", async (): Loading => treesMember],
  ["nearest", async (): Loading => nearestMember],
  [
    "fine-tuned",
    async (): Loading => (await import("./members/entailment.ts")).fineTunedPairMember,
  ],
  ["frozen", async (): Loading => (await import("./members/entailment.ts")).frozenPairMember],
  ["majority", async (): Loading => majorityMember],
  ["lexical", async (): Loading => lexicalMember],
  ...STYLE_KINDS,
]);
