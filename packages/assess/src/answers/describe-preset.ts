import { PARTICIPANT_STYLES } from "../participants/presets.ts";
import { answerPreset } from "./presets.ts";
import type { GraderPresetDescription } from "./types.ts";

/**
 * The members, settings and features of one of `GRADER_PRESETS`.
 *
 * @example
 * describeGraderPreset("lexical").tags; // { syntax: false, semantics: false, scenario: false }
 */
export function describeGraderPreset(name: string): GraderPresetDescription {
  const { members, plain = false } = answerPreset(name);
  const style = PARTICIPANT_STYLES.find(({ preset }) => preset === name);
  // Our own presets know synonyms and antonyms, and the baselines do not. No preset has a parser.
  const semantics = style?.semantics ?? !plain;
  return structuredClone({
    members: [...members],
    plain,
    tags: { syntax: false, semantics, scenario: members.some(({ serves }) => serves) },
    team: style?.team,
    standIns: style?.standIns ?? [],
  });
}
