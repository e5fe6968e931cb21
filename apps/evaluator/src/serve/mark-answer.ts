import { describeScheme, openClass } from "@chalkmark/marking";
import { asSettings } from "./quizzes/as-settings.ts";
import type { Body } from "./schemas.ts";
import type { Work } from "./work.ts";

/** Marks a class of one, so that the result is the one that a quiz would begin with. */
export async function markAnswer(
  { models, signal }: Work,
  answer: Body<"OneAnswer">,
): Promise<Body<"OneMark">> {
  const warnings: string[] = [];
  const onWarning = (message: string): void => void warnings.push(asSettings(message));
  const judge = await models.ownJudge();
  const marking = await models.forClass((options) =>
    openClass([answer], { ...options, judge, signal, onWarning }),
  );
  const { mark, outOf, confidence, feedback } = marking.result(0);
  return {
    ...{ text: answer.answer, mark, outOf, confidence, feedback, warnings },
    evidence: marking.evidence(0),
    scheme: describeScheme(marking.questions[0].scheme, outOf),
    isGuessing: marking.summary(0).isGuessing,
  };
}
