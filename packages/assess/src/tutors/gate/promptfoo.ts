import { AssessError } from "../../engine/errors.ts";
import { checkReply } from "../checks/check.ts";
import { CHECKS } from "../checks/types.ts";

/** The part of what promptfoo gives an assertion that this one reads. */
export interface PromptfooContext {
  prompt?: string;
  vars?: Readonly<Record<string, unknown>>;
  /** `ignore` names checks whose findings do not fail a test. */
  config?: { ignore?: readonly string[] };
}

interface Message {
  role?: string;
  content?: string | { text?: string }[];
}

const SPEAKERS: ReadonlyMap<unknown, string> = new Map([
  ["assistant", "Tutor"],
  ["user", "Student"],
]);

/**
 * A promptfoo assertion that fails on any finding. The dialogue is the variable `history`, or else
 * the prompt, as text or as chat messages. The variable `expected_answer` is optional.
 *
 * @example
 * // assert: [{ type: javascript, value: "package:@chalkmark/assess:promptfooAssertion" }]
 */
export async function promptfooAssertion(
  output: unknown,
  { prompt = "", vars = {}, config }: PromptfooContext,
): Promise<{ pass: boolean; score: number; reason: string }> {
  const ignored = [config?.ignore ?? []].flat();
  const unknown = ignored.find((name) => !(CHECKS as readonly string[]).includes(name));
  if (unknown !== undefined) {
    const message = `"ignore" names "${unknown}", but the checks are: ${CHECKS.join(", ")}.`;
    throw new AssessError("bad-option", message);
  }
  const { findings, skipped } = await checkReply({
    history: historyOf(vars.history ?? prompt),
    response: (typeof output === "number" ? String(output) : output) as string,
    expectedAnswer: vars.expected_answer as string | undefined,
  });
  const faults = findings
    .filter(({ check }) => !ignored.includes(check))
    .map(({ check, evidence, reason }) => `${check}: "${evidence}" ${reason}`);
  const pass = faults.length === 0;
  const clean = `No finding.${skipped.length > 0 ? ` Skipped: ${skipped.join(", ")}.` : ""}`;
  return { pass, score: Number(pass), reason: pass ? clean : faults.join("\n") };
}

function historyOf(given: unknown): string {
  const isJson = typeof given === "string" && /^\s*\[\s*\{/.test(given);
  const messages: unknown = isJson ? JSON.parse(given) : given;
  if (!Array.isArray(messages)) return given as string;
  return messages
    .filter(({ role }: Message) => SPEAKERS.has(role))
    .map(({ role, content }: Message) => {
      const text = Array.isArray(content)
        ? content.map((part) => part.text ?? "").join("")
        : content;
      return `${SPEAKERS.get(role)}: ${text ?? ""}`;
    })
    .join("\n");
}
