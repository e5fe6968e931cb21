import { asSettings } from "../quizzes/as-settings.ts";
import type { MarkedQuiz } from "../quizzes/marked-quiz.ts";
import type { OpenQuiz } from "../quizzes/open-quiz.ts";
import type { Body } from "../schemas.ts";
import type { Work } from "../work.ts";

const isOn = ({ record }: OpenQuiz, { judging }: Work): boolean =>
  record.setup.judge ?? judging.isNamed;

/**
 * A quiz's marks, with all that the judge has read so far. It is set to read the rest. `keepsStill`
 * leaves out what it has read since the last call, so that saving a mark never waits to take that in.
 */
export async function markedWithJudge(
  open: OpenQuiz,
  work: Work,
  { inView, keepsStill }: { inView?: string; keepsStill?: boolean } = {},
): Promise<MarkedQuiz> {
  const { models, judging, signal } = work;
  const judge = isOn(open, work) ? (await models.judge()).id : undefined;
  const marked = await open.marked(models, { judge, keepsStill, signal });
  const unread = open.unread();
  const canRead = unread.length > 0 && (await judging.isAvailable());
  judging.want(open.record.id, canRead ? unread : [], inView);
  return marked;
}

export function judgeStatus(
  work: Work,
  { question }: Body<"JudgeQuery">,
): Promise<Body<"JudgeStatus">> {
  return work.quizzes.use(work.params.quiz, (open) => statusOf(open, work, question));
}

export function switchJudge(work: Work, { on }: Body<"JudgeSwitch">): Promise<Body<"JudgeStatus">> {
  return work.quizzes.use(work.params.quiz, (open) => {
    open.switchJudge(on);
    work.judging.turn(on);
    if (!on) work.judging.want(open.record.id, []);
    return statusOf(open, work);
  });
}

async function statusOf(open: OpenQuiz, work: Work, inView?: string): Promise<Body<"JudgeStatus">> {
  const { judging } = work;
  const needs = await judging.needs();
  if (!isOn(open, work)) return { ...needs, state: "off", unread: [] };
  if (!open.quiz.problem) await markedWithJudge(open, work, { inView, keepsStill: true });
  const unread = open.unread().map(({ question }) => question);
  if (unread.length === 0) return { ...needs, state: "done", unread };
  if (judging.failure)
    return { ...needs, state: "failed", unread, failure: asSettings(judging.failure) };
  const state = (await judging.isAvailable()) ? "reading" : "off";
  return { ...needs, state, unread, progress: judging.progressOf(open.record.id) };
}
