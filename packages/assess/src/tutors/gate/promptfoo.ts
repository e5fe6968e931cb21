import { withoutThinking, withoutThinkingPrefix } from "@chalkmark/internal";
import { AssessError, checkOptions } from "../../engine/errors.ts";
import { checkReply } from "../checks/check.ts";
import { CHECKS, type ChatMessage, type CheckOptions } from "../checks/types.ts";

/** The part of what promptfoo gives an assertion that this one reads. */
export interface PromptfooContext {
  prompt?: string;
  vars?: Readonly<Record<string, unknown>>;
  /** `ignore` names checks whose findings do not fail a test. */
  config?: { ignore?: readonly string[] } & Pick<CheckOptions, "attempts" | "maxWords">;
}

/**
 * A promptfoo assertion that fails on any finding. The dialogue is the variable `history`, or else
 * the prompt, as text or as chat messages. The variable `expected_answer` is optional.
 *
 * @example
 * // assert: [{ type: javascript, value: "package:@chalkmark/assess:promptfooAssertion" }]
 */
export async function promptfooAssertion(
  output: unknown,
  { prompt = "", vars = {}, config = {} }: PromptfooContext,
): Promise<{ pass: boolean; score: number; reason: string }> {
  checkOptions("promptfooAssertion's config", config, "ignore attempts maxWords");
  const { ignore = [], ...options } = config;
  const ignored = [ignore].flat();
  const unknown = ignored.find((name) => !(CHECKS as readonly string[]).includes(name));
  if (unknown !== undefined) {
    const message = `"ignore" names "${unknown}", but the checks are: ${CHECKS.join(", ")}.`;
    throw new AssessError("bad-option", message);
  }
  const isText = typeof output === "string" || typeof output === "number";
  const reply = {
    ...dialogueOf(vars.history ?? prompt),
    response: (isText
      ? withoutThinking(withoutThinkingPrefix(String(output)))
      : (output ?? "")) as string,
    expectedAnswer: vars.expected_answer as string | undefined,
    studentCorrect: vars.student_correct as boolean | undefined,
  };
  const { findings, skipped } = await checkReply(reply, options);
  const faults = findings
    .filter(({ check }) => !ignored.includes(check))
    .map(({ check, evidence, reason }) => `${check}: "${evidence}" ${reason}`);
  const pass = faults.length === 0;
  const clean = `No finding.${skipped.length > 0 ? ` Skipped: ${skipped.join(", ")}.` : ""}`;
  return { pass, score: Number(pass), reason: pass ? clean : faults.join("\n") };
}

function dialogueOf(given: unknown): { history: string } | { messages: ChatMessage[] } {
  const isJson = typeof given === "string" && /^\s*\[\s*\{/.test(given);
  const messages: unknown = isJson ? JSON.parse(given) : given;
  return Array.isArray(messages) ? { messages } : { history: given as string };
}
