import type { JobOptions } from "@chalkmark/internal";
import type { Answer } from "../../answers/types.ts";
import type { Judge } from "../../engine/judge.ts";
import { type Dialogue, type DialogueReaders, followDialogue } from "./dialogue.ts";
import type { CheckModels } from "./models.ts";
import { approves } from "./moves.ts";
import { sentencesOf } from "./sentences.ts";
import type { TutorReply } from "./types.ts";

/** Between these log-odds the judge is too unsure to be evidence. */
const JUDGED = { wrongBelow: -1.5, rightAbove: 1 } as const;

/** Each reply's dialogue. With a judge, that decides the answers in words which no rule could match. */
export async function followAll(
  replies: readonly TutorReply[],
  { movesOf }: CheckModels,
  judge: Judge | undefined,
  job: JobOptions,
): Promise<Dialogue[]> {
  const [wanted, logOdds] = [new Map<string, Answer>(), new Map<string, number | undefined>()];
  const readers: DialogueReaders = {
    approves: (text: string): boolean => approves(movesOf(sentencesOf(text))),
    hasMeaning(question: string, expected: string, answer: string): boolean | undefined {
      const key = `${question}\0${expected}\0${answer}`;
      wanted.set(key, { question, references: [expected], answer });
      const odds = logOdds.get(key) ?? 0;
      return odds > JUDGED.rightAbove || (odds < JUDGED.wrongBelow ? false : undefined);
    },
  };
  // The first pass gathers the judge's questions, so that it can read them together.
  const unjudged = await followEach(replies, readers);
  if (!judge || wanted.size === 0) return unjudged;
  const read = await judge.read([...wanted.values()], job);
  for (const [at, key] of [...wanted.keys()].entries()) logOdds.set(key, read[at]);
  return followEach(replies, readers);
}

/** Rival replies share a dialogue, which is read once. */
async function followEach(
  replies: readonly TutorReply[],
  readers: DialogueReaders,
): Promise<Dialogue[]> {
  const known = new Map<string, Dialogue>();
  const dialogues: Dialogue[] = [];
  for (const reply of replies) {
    const key = `${reply.history}\0${reply.expectedAnswer}\0${reply.studentCorrect}`;
    if (!known.has(key)) known.set(key, await followDialogue(reply, readers));
    dialogues.push(known.get(key) as Dialogue);
  }
  return dialogues;
}
