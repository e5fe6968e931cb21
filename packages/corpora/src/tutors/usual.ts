import { aliases } from "../tables/roles.ts";

/** The usual headers for each role, folded, in order of preference. */
export const USUAL = {
  response: aliases(
    "response, tutor response, tutor's response, tutor reply, reply, model response," +
      "assistant response, completion, output, outputs, assistant, tutor turn, choices, candidates," +
      "output text, model output, generated text, generation, feedback",
  ) as string[],
  history: aliases(
    "messages, history, conversation history, dialogue history, dialog history, chat history," +
      "conversation, conversations, dialogue, dialog, transcript, chat, turns, contents, request," +
      "request body, input messages, model input, context, prompt, input, inputs",
  ) as string[],
  /** The student's last words, where a log keeps them apart from the earlier messages. */
  latest: aliases("student message, user message, user input, input, query") as string[],
  tutor: aliases("tutor, tutor name, model, model name, tutor id, system name") as string[],
  dialogueId: aliases(
    "dialogue id, conversation id, dialog id, chat id, session id, thread id",
  ) as string[],
  id: aliases("custom id, id, uuid") as string[],
  expected: aliases(
    "expected answer, correct answer, right answer, reference answer, gold answer," +
      "ground truth, ground truth solution",
  ) as string[],
  studentCorrect: aliases("student correct") as string[],
  problem: aliases("problem, problem text") as string[],
  speaker: aliases("role, speaker, sender, from") as string[],
  content: aliases("content, text, message, utterance, value, parts") as string[],
  annotation: aliases("annotation, annotations, labels") as string[],
} as const;
