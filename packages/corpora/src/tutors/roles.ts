import { USUAL_HEADERS } from "../answers/headers.ts";
import { aliases, type ColumnMap, type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { annotationKey, DIMENSIONS, dimensionName, isKnownDimension } from "./dimensions.ts";
import { RESPONSE_KEYS } from "./mrbench.ts";
import { USUAL } from "./usual.ts";

const KNOWN: ReadonlySet<string> = new Set([
  ...Object.values(USUAL).flat(),
  ...USUAL_HEADERS.split,
  ...USUAL_HEADERS.labelledBy,
  ...RESPONSE_KEYS.map(headerName),
]);

const ROLES: readonly string[] = [
  "response",
  "history",
  "tutor",
  "dialogue_id",
  "expected_answer",
  "student_correct",
  "split",
  "labelled_by",
  "role",
  "content",
];

/** The columns of a table of tutors' responses, of conversations, or of single messages. */
export interface TutorRoles {
  /** In JSON, whose records may differ in shape, the first of these that a record has. */
  responses: number[];
  /** The first of these that a row has. Each holds text, a list of messages or a request. */
  histories: number[];
  /** Whether the caller said where the reply or the history is, so that nothing is looked for. */
  isNamed: boolean;
  latest?: number;
  problem?: number;
  /** The first of these that a row fills names its tutor. */
  tutors: number[];
  dialogueId?: number;
  /** A plain `id`, which may name the row rather than the dialogue. */
  id?: number;
  /** Set where each row is one message. */
  message?: { speaker: number; content: number };
  expected?: number;
  studentCorrect?: number;
  split?: number;
  /** These hold a split only where a cell is plainly the name of one. */
  vagueSplits: number[];
  labelledBy?: number;
  annotation?: number;
  labels: [dimension: string, column: number][];
}

export function isTutorHeader(header: string): boolean {
  return KNOWN.has(headerName(header)) || isKnownDimension(header);
}

export function hasReplies({ responses, histories, message }: TutorRoles): boolean {
  return responses.length > 0 || histories.length > 0 || message !== undefined;
}

export function tutorRoles(
  table: Headed & { format?: string },
  map: ColumnMap | undefined,
  ownDimensions: readonly string[],
): TutorRoles {
  const dimensions = [...new Set([...DIMENSIONS, ...ownDimensions.map(dimensionName)])];
  const finder = new RoleFinder(table, [...ROLES, ...dimensions], map);
  const labels = dimensions.flatMap((dimension): TutorRoles["labels"] => {
    const column = finder.one(dimension, aliases(`${dimension},${annotationKey(dimension)}`));
    return column === undefined ? [] : [[dimension, column]];
  });
  const every = (usual: readonly string[]): number[] =>
    usual.flatMap((alias) => finder.free((name) => name === alias));
  const inOrder = (role: string, usual: readonly string[]): number[] => {
    const best = finder.one(role, usual);
    const mayVary =
      (role === "history" || table.format?.startsWith("json")) && !finder.mapped(role);
    return best === undefined ? [] : [best, ...(mayVary ? every(usual) : [])];
  };
  const roles: TutorRoles = {
    labels,
    responses: inOrder("response", USUAL.response),
    histories: inOrder("history", USUAL.history),
    isNamed: finder.mapped("response") !== undefined || finder.mapped("history") !== undefined,
    latest: every(USUAL.latest).at(0),
    problem: every(USUAL.problem).at(0),
    tutors: finder.mapped("tutor") ?? every(USUAL.tutor),
    dialogueId: finder.one("dialogue_id", USUAL.dialogueId),
    id: finder.one("id", USUAL.id),
    expected: finder.one("expected_answer", USUAL.expected),
    studentCorrect: finder.one("student_correct", USUAL.studentCorrect),
    split: finder.one("split", USUAL_HEADERS.split),
    vagueSplits: every(USUAL_HEADERS.vagueSplit),
    labelledBy: finder.one("labelled_by", USUAL_HEADERS.labelledBy),
    annotation: finder.one("annotation", USUAL.annotation),
  };
  if (roles.histories.length > 0) return roles;
  const [speaker, content] = [
    finder.one("role", USUAL.speaker),
    finder.one("content", USUAL.content),
  ];
  return speaker === undefined || content === undefined
    ? roles
    : { ...roles, message: { speaker, content } };
}
