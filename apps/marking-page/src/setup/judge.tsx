import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Body, call } from "../api.ts";
import { ActionButton } from "../parts/action-button.tsx";
import { useLoaded } from "../parts/loaded.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";
import { counted, includedIn, numberOf, percent } from "../words.ts";

type Status = Body<"JudgeStatus">;

interface JudgeProps {
  open: OpenQuiz;
  /** The question in view, which is read first. */
  question?: string;
  /** Called when the judge has finished that question or, without one, any question. */
  onRead?(): void;
}

const POLL_MS: number = 1500;

const gigabytes = (bytes: number = 0): string => `${(bytes / 1e9).toFixed(1)} GB`;

/** Follows the judge while it reads. */
function useJudge({ open, question, onRead }: JudgeProps): {
  status?: Status;
  turn(on: boolean): Promise<void>;
} {
  const query = question ? `?${new URLSearchParams({ question })}` : "";
  const { value: status, reload } = useLoaded(
    (signal) => open.get<Status>(`judge${query}`, signal),
    [open.quiz.version, query],
  );
  const waited = useRef<string[]>([]);
  useEffect(() => {
    if (!status) return undefined;
    const watched = waited.current.filter((id) => id === (question ?? id));
    if (watched.some((id) => !status.unread.includes(id))) onRead?.();
    waited.current = status.unread;
    const timer = status.state === "reading" ? setTimeout(reload, POLL_MS) : undefined;
    return (): void => clearTimeout(timer);
  }, [status]);
  return {
    status,
    turn: (on: boolean): Promise<void> => call(`${open.path}/judge`, { body: { on } }).then(reload),
  };
}

/** The one button that turns the judge on for a quiz, and its progress. */
export function JudgeSetting({ open }: Pick<JudgeProps, "open">): JSX.Element | null {
  const { status, turn } = useJudge({ open });
  if (!status) return null;
  const { state, host, downloadBytes, diskBytes } = status;
  return (
    <section class="card stack tight" aria-label="Read for meaning">
      <div class="row spread">
        <h3>Read for meaning</h3>
        <ActionButton onPress={() => turn(state === "off")}>
          {state !== "off"
            ? "Turn the judge off"
            : downloadBytes
              ? `Download ${gigabytes(downloadBytes)} and turn the judge on`
              : "Turn the judge on"}
        </ActionButton>
      </div>
      <p class="note">
        The judge is a language model that knows a right answer in other words. You can mark while
        it reads.{" "}
        {host ? (
          <strong>The answers are sent to {host}.</strong>
        ) : (
          "No answer leaves this computer."
        )}
        {downloadBytes
          ? ` The model is downloaded once, and takes ${gigabytes(diskBytes)} of disk.`
          : ""}
      </p>
      {state === "done" && <p>✓ The judge has read every question.</p>}
      <Reading open={open} status={status} retry={() => turn(true)} />
    </section>
  );
}

/** Shows only while the judge is reading, or has failed. */
export function JudgeProgress(props: JudgeProps): JSX.Element | null {
  const { status, turn } = useJudge(props);
  return status ? <Reading {...props} status={status} retry={() => turn(true)} /> : null;
}

function Reading({
  open: { quiz },
  question,
  status,
  retry,
}: JudgeProps & { status: Status; retry(): Promise<void> }): JSX.Element | null {
  const { state, unread, progress, failure, downloadBytes } = status;
  if (state === "failed")
    return (
      <div class="callout warn">
        <p>
          The judge stopped, so the suggestions for {counted(unread.length, "question")} rest on
          words alone. {failure}
        </p>
        <ActionButton onPress={retry}>Try again</ActionButton>
      </div>
    );
  if (state !== "reading") return null;
  const all = includedIn(quiz).length;
  const share = progress?.total ? progress.done / progress.total : undefined;
  const isFetching = downloadBytes !== undefined;
  return (
    <div class="judge note">
      <progress
        aria-label="The judge's progress"
        value={isFetching ? (share ?? 0) : (all - unread.length) / all}
      />
      {isFetching
        ? `${progress?.stage ?? "Fetching the judge"}${share === undefined ? "…" : `: ${percent(share)}`}`
        : `The judge has read ${all - unread.length} of ${counted(all, "question")}.`}
      {!isFetching && progress && ` It is on question ${numberOf(quiz, progress.question)}.`}
      {question && unread.includes(question) && " This one's suggestions rest on words so far."}
    </div>
  );
}
