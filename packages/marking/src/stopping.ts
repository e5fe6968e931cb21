import { deriveSeed, range, sum } from "@chalkmark/internal";
import { hashText } from "@chalkmark/text-features";
import { type Decision, isOpen, type Sheet } from "./sheet.ts";
import type { Stage } from "./types.ts";

/** The share of a question's marks that may be expected to differ from the teacher's, on stopping: 5%, rounded. */
const TOLERANCE: number = 0.055;
/** Random checks are drawn from the marks that are at least this confident, which would go unseen. */
const UNSEEN: number = 0.8;
/** A quiz has at least this many random checks, and a question one for each 30 answers, up to five. */
const SPOT_CHECKS = { quiz: 3, answersForEach: 30, most: 5, afterFailure: 2 } as const;

/** What is left to check in a question. */
export interface Plan {
  stage: Stage;
  /** The open rows in the order in which to check them. One of each group comes before the rest. */
  rows: number[];
  /** How many of them to check before stopping. */
  toCheck: number;
  spotChecks: ReadonlySet<number>;
}

/**
 * First come the answers that are in doubt for a reason, then those that teach most until few
 * enough marks are expected to be wrong, and then the random checks. `rows` has all of the
 * question's rows, in the order that breaks ties. With a `count`, only that many are put in order.
 */
export function planChecks(
  sheet: Sheet,
  decisions: readonly Decision[],
  rows: readonly number[],
  questions: number,
  count: number,
): Plan {
  const { items, groupOf, wordingOf } = sheet.prepared;
  const members = items.map((): number[] => []);
  for (const row of rows) members[groupOf[wordingOf[row]]].push(row);
  const open = members.map((own) => own.filter((row) => isOpen(decisions[row])));
  const isUnseen = (group: number): boolean =>
    open[group].length > 0 && open[group].length === members[group].length;
  const errorOf = (some: readonly number[]): number =>
    sum(some.map((row) => 1 - decisions[row].confidence));

  const needed = new Set(
    range(items.length).filter((group) => items[group].opinion.reason && isUnseen(group)),
  );
  const teaching = sheet.order(count);
  let wrong = errorOf(rows) - errorOf([...needed].flatMap((group) => open[group]));
  for (const group of teaching) {
    // What else a check teaches is not counted, so this errs on the high side.
    if (wrong <= TOLERANCE * rows.length && (needed.size > 0 || !sheet.awaiting)) break;
    if (!needed.has(group)) wrong -= errorOf(open[group]);
    needed.add(group);
  }
  const drawn = drawSpotChecks(sheet, decisions, members, questions).filter(
    (group) => !needed.has(group),
  );
  const groups = [...new Set([...needed, ...drawn, ...teaching])];
  const stage =
    needed.size > 0 ? (sheet.awaiting ?? "checking") : drawn.length > 0 ? "confirming" : "done";
  return {
    stage,
    rows: [
      ...groups.map((group) => open[group][0]),
      ...groups.flatMap((group) => open[group].slice(1)),
    ],
    toCheck: needed.size + drawn.length,
    spotChecks: new Set(drawn.map((group) => open[group][0])),
  };
}

/**
 * The groups that are still to be checked at random. The draw is a hash of their texts, so it is
 * the same in every round. A drawn group that is marked passes if its mark was predicted without
 * seeing it, and each that fails calls for more.
 */
function drawSpotChecks(
  { prepared: { items } }: Sheet,
  decisions: readonly Decision[],
  members: readonly (readonly number[])[],
  questions: number,
): number[] {
  const { quiz, answersForEach, most, afterFailure } = SPOT_CHECKS;
  let wanted = Math.max(
    Math.ceil(quiz / questions),
    Math.min(most, Math.floor(decisions.length / answersForEach)),
  );
  const lots = items.map(({ text }) => deriveSeed(hashText(text), 0));
  const drawn: number[] = [];
  for (const group of range(items.length).sort((a, b) => lots[a] - lots[b])) {
    if (wanted === 0) break;
    const own = members[group].map((row) => decisions[row]);
    const marked = own.find(({ markedBy }) => markedBy === "teacher");
    const confidence = marked ? marked.predictedConfidence : own.find(isOpen)?.confidence;
    if ((confidence ?? 0) < UNSEEN || items[group].text.trim() === "") continue;
    if (!marked) drawn.push(group);
    wanted += marked && marked.mark !== marked.predicted ? afterFailure - 1 : -1;
  }
  return drawn;
}
