import { aliases, type ColumnMap, type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { annotationKey, DIMENSIONS, dimensionName, isKnownDimension } from "./dimensions.ts";

const USUAL = {
  response: aliases(
    "response, tutor response, tutor's response, tutor reply, reply, model response," +
      "assistant response, completion, output, assistant, tutor turn, feedback",
  ) as string[],
  history: aliases(
    "messages, history, conversation history, dialogue history, dialog history, chat history," +
      "conversation, conversations, dialogue, dialog, transcript, chat, turns, contents, context," +
      "prompt, input",
  ) as string[],
  tutor: aliases("tutor, tutor name, model, model name, tutor id, system name") as string[],
  dialogueId: aliases(
    "dialogue id, conversation id, dialog id, chat id, session id, thread id",
  ) as string[],
  expected: aliases(
    "expected answer, correct answer, right answer, reference answer, gold answer, ground truth," +
      "ground truth solution, solution",
  ) as string[],
  speaker: aliases("role, speaker, sender, from") as string[],
  content: aliases("content, text, message, utterance, value") as string[],
  annotation: aliases("annotation, annotations, labels") as string[],
} as const;

const KNOWN: ReadonlySet<string> = new Set([
  ...Object.values(USUAL).flat(),
  ...aliases("id, tutor responses, anno llm responses"),
]);

const ROLES: readonly string[] = [
  "response",
  "history",
  "tutor",
  "dialogue_id",
  "expected_answer",
  "role",
  "content",
];

/** The columns of a table of tutors' responses, of conversations, or of single messages. */
export interface TutorRoles {
  response?: number;
  /** Text, or a list of messages. */
  history?: number;
  /** The first of these that a row fills names its tutor. */
  tutors: number[];
  dialogueId?: number;
  /** A plain `id`, which may name the row rather than the dialogue. */
  id?: number;
  /** Set where each row is one message. */
  message?: { speaker: number; content: number };
  expected?: number;
  annotation?: number;
  labels: [dimension: string, column: number][];
}

export function isTutorHeader(header: string): boolean {
  return KNOWN.has(headerName(header)) || isKnownDimension(header);
}

export function tutorRoles(
  table: Headed,
  map: ColumnMap | undefined,
  ownDimensions: readonly string[],
): TutorRoles {
  const dimensions = [...new Set([...DIMENSIONS, ...ownDimensions.map(dimensionName)])];
  const finder = new RoleFinder(table, [...ROLES, ...dimensions], map);
  const labels = dimensions.flatMap((dimension): TutorRoles["labels"] => {
    const column = finder.one(dimension, aliases(`${dimension},${annotationKey(dimension)}`));
    return column === undefined ? [] : [[dimension, column]];
  });
  const roles: TutorRoles = {
    labels,
    response: finder.one("response", USUAL.response),
    history: finder.one("history", USUAL.history),
    tutors:
      finder.mapped("tutor") ??
      USUAL.tutor.flatMap((usual) => finder.free((name) => name === usual)),
    dialogueId: finder.one("dialogue_id", USUAL.dialogueId),
    id: finder.one("id", ["id"]),
    expected: finder.one("expected_answer", USUAL.expected),
    annotation: finder.one("annotation", USUAL.annotation),
  };
  if (roles.history !== undefined) return roles;
  const [speaker, content] = [
    finder.one("role", USUAL.speaker),
    finder.one("content", USUAL.content),
  ];
  if (speaker !== undefined && content !== undefined)
    return { ...roles, message: { speaker, content } };
  if (roles.response !== undefined) return roles;
  throw finder.missing("response", ', or give a chat log with "messages"');
}
