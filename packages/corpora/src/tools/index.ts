import { numberIn } from "../answers/draft.ts";
import { CorporaError, quote, quoteAll } from "../errors.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import type { Headed } from "../tables/roles.ts";
import { blackboard } from "./blackboard.ts";
import { brightspace } from "./brightspace.ts";
import { canvas } from "./canvas.ts";
import { canvasNewQuizzes, QUIZ_MAXIMUM } from "./canvas-new-quizzes.ts";
import { numberedPairs } from "./columns.ts";
import { googleForms, microsoftForms } from "./forms.ts";
import { gradescope } from "./gradescope.ts";
import { kahoot } from "./kahoot.ts";
import { moodle, moodleMaximum } from "./moodle.ts";
import { qualtrics } from "./qualtrics.ts";
import type { Tool } from "./types.ts";

/**
 * The quiz tools whose exports are recognised, with their names for people.
 *
 * @example
 * QUIZ_TOOLS["google-forms"]; // "Google Forms"
 */
export const QUIZ_TOOLS = {
  moodle: "Moodle",
  canvas: "Canvas",
  "canvas-new-quizzes": "Canvas New Quizzes",
  blackboard: "Blackboard",
  brightspace: "Brightspace",
  gradescope: "Gradescope",
  "google-forms": "Google Forms",
  "microsoft-forms": "Microsoft Forms",
  qualtrics: "Qualtrics",
  kahoot: "Kahoot",
} as const;

export type QuizTool = keyof typeof QUIZ_TOOLS;

/** A table's layout, with its tool's name unless it is a layout that anybody might type. */
export interface Recognised {
  name?: QuizTool;
  tool: Tool;
}

const TOOLS: ReadonlyMap<QuizTool, Tool> = new Map([
  ["moodle", moodle],
  ["canvas", canvas],
  ["canvas-new-quizzes", canvasNewQuizzes],
  ["blackboard", blackboard],
  ["brightspace", brightspace],
  ["gradescope", gradescope],
  ["google-forms", googleForms],
  ["microsoft-forms", microsoftForms],
  ["qualtrics", qualtrics],
  ["kahoot", kahoot],
]);

/** The tools that may have written a table, or else the one that is `wanted`, if that is not `none`. */
export function recognise(
  { name: file, columns }: Headed,
  wanted?: QuizTool | "none",
): Recognised[] {
  if (wanted === "none") return [];
  // An export that has been made a row for each answer keeps some of its tool's headers.
  if (["question_id", "reference", "answer"].every((header) => columns.includes(header))) return [];
  if (wanted !== undefined) {
    const tool = TOOLS.get(wanted);
    if (tool) return [{ name: wanted, tool }];
    const reason = `there is no quiz tool ${quote(wanted)}, only ${quoteAll(TOOLS.keys())}.`;
    throw new CorporaError("wrong-format", { file }, reason);
  }
  const named = Array.from(TOOLS, ([name, tool]) => ({ name, tool }));
  return [...named, { tool: numberedPairs }].filter(({ tool }) => tool.recognises(columns));
}

/**
 * What a whole quiz is out of in the system that exported it, where a row of its table says so.
 *
 * @example
 * quizMaximum("moodle", ["Email address", "Grade/10.00"], []); // 10
 */
export function quizMaximum(
  system: string,
  columns: readonly string[],
  cells: readonly Cell[],
): number | undefined {
  if (system === "moodle") return moodleMaximum(columns);
  return system === "canvas" ? numberIn(cellText(cells[columns.indexOf(QUIZ_MAXIMUM)])) : undefined;
}
