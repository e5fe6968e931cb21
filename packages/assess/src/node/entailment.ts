import { answerTemplate, type TextInput } from "@chalkmark/tokenize-augment";
import { compare } from "../answers/reading/comparison.ts";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import {
  type FineTunedMember,
  type FineTunedSettings,
  fineTunedMember,
} from "./transformers/fine-tuned.ts";
import { frozenMember } from "./transformers/frozen.ts";

/** The answer as the premise, and its closest reference as the hypothesis. */
function toPair(input: AnswerInput): TextInput {
  const { answer, matches } = compare(input);
  return answerTemplate({ answer: answer.text, reference: matches[0].reference.text });
}

export const fineTunedPairMember: FineTunedMember<AnswerInput, FineTunedSettings> =
  fineTunedMember(toPair);
export const frozenPairMember: Member<AnswerInput> = frozenMember(toPair);
