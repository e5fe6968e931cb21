import type { Passage } from "../../engine/judge.ts";
import type { Member } from "../../engine/member.ts";
import { frozenDecoderMember } from "../../node/judge/member.ts";
import { quotedPassages, tidy } from "../../node/judge/passages.ts";
import type { TutorInput } from "../input.ts";

/** The end of the conversation that is read. It holds all of nine in ten MRBench dialogues. */
const HISTORY_CHARACTERS = 1500;

/** The conversation is the prefix, so several tutors' replies to it share one reading. */
function replyPassages({ history, response }: TutorInput): Passage[] {
  const conversation = tidy(history).slice(-HISTORY_CHARACTERS);
  return quotedPassages(`Conversation:\n${conversation}\n\nTutor's reply:`, response);
}

export const replyDecoderMember: Member<TutorInput> = frozenDecoderMember(replyPassages);
