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
  // Our own presets know synonyms and antonyms, and the baselines do not.
  const own = { syntax: false, semantics: !plain, scenario: members.some(({ serves }) => serves) };
  return structuredClone({
    members: [...members],
    plain,
    tags: style?.tags ?? own,
    team: style?.team,
    standIns: style?.standIns ?? [],
  });
}
