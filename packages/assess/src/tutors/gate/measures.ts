import { indicesByKey } from "@chalkmark/internal";
import type { Dimension, GatedReply, ReviewedReply } from "./types.ts";

export const NOT_APPLICABLE = "not applicable";

/** A share that is taken of each tutor's replies: of a dimension's best label, or of a finding. */
export interface Measure {
  of: { dimension: string; check?: undefined } | { check: string; dimension?: undefined };
  /** Undefined for a reply that it does not apply to. */
  isHit(reply: ReviewedReply): boolean | undefined;
}

/** Replies, each with the conversation that a test takes as its unit, and each tutor's rows. */
export interface Log {
  responses: readonly ReviewedReply[];
  /** The names of the checks that were run. */
  checks: readonly string[];
  conversations: readonly number[];
  tutors: ReadonlyMap<string, number[]>;
}

/** One tutor's outcomes on one measure. */
export interface Sample {
  rows: number[];
  hits: boolean[];
  groups: number[];
}

export function dimensionMeasure({ name, counted }: Dimension): Measure {
  const isHit = ({ dimensions }: ReviewedReply): boolean | undefined =>
    dimensions[name].label === NOT_APPLICABLE ? undefined : dimensions[name].label === counted;
  return { of: { dimension: name }, isHit };
}

export function checkMeasure(check: string): Measure {
  const isHit = ({ findings, skipped }: ReviewedReply): boolean | undefined =>
    skipped.includes(check) ? undefined : findings.some((one) => one.check === check);
  return { of: { check }, isHit };
}

export function sampleOf(log: Log, tutor: string, { isHit }: Measure): Sample {
  const { responses, conversations, tutors } = log;
  const rows = (tutors.get(tutor) ?? []).filter((row) => isHit(responses[row]) !== undefined);
  return {
    rows,
    hits: rows.map((row) => isHit(responses[row]) === true),
    groups: rows.map((row) => conversations[row]),
  };
}

/** Tutors share a conversation when they end on the same history, or else when it has the same id. */
export function logOf(
  replies: readonly GatedReply[],
  responses: readonly ReviewedReply[],
  checks: readonly string[],
): Log {
  const own = indicesByKey(responses.map(({ tutor, dialogueId }) => `${tutor}\0${dialogueId}`));
  const chats = [...own.values()];
  const endings = indicesByKey(chats.map((rows) => replies[rows[rows.length - 1]].history.trim()));
  const units = new Map<string, number>();
  const conversations: number[] = [];
  for (const [ending, [history, members]] of [...endings].entries()) {
    const isShared = new Set(members.map((chat) => responses[chats[chat][0]].tutor)).size > 1;
    for (const row of members.flatMap((chat) => chats[chat])) {
      const key = isShared && history ? `${ending}` : `id ${responses[row].dialogueId}`;
      if (!units.has(key)) units.set(key, units.size);
      conversations[row] = units.get(key) as number;
    }
  }
  return {
    responses,
    checks,
    conversations,
    tutors: indicesByKey(responses.map(({ tutor }) => tutor)),
  };
}
