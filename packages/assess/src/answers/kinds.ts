import type { Member, MemberKinds } from "../engine/member.ts";
import { lexicalMember, majorityMember } from "./members/baselines.ts";
import { linearMember } from "./members/linear.ts";
import { nearestMember } from "./members/nearest.ts";
import { rankingMember } from "./members/ranking.ts";
import { treesMember } from "./members/trees.ts";
import type { AnswerInput } from "./types.ts";

type Loading = Promise<Member<AnswerInput>>;

/** The kinds that run anywhere. Those that need Node are in `node/answer-kinds.ts`. */
export const CORE_KINDS: MemberKinds<AnswerInput> = new Map([
  ["linear", async (): Loading => linearMember],
  ["trees", async (): Loading => treesMember],
  ["nearest", async (): Loading => nearestMember],
  ["ranking", async (): Loading => rankingMember()],
  ["majority", async (): Loading => majorityMember],
  ["lexical", async (): Loading => lexicalMember],
]);
