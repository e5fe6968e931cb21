import type { JSX } from "preact";
import { writeTicks } from "../../../../packages/marking/src/ticks.ts";
import { failure } from "../state/notice.ts";
import { isEntry, outbox, type Unsaved, type Value } from "../state/outbox.ts";
import { counted, gathered } from "../words.ts";

/** What has gone wrong. It keeps to the foot of the window, so that nothing moves when it comes. */
export function Notices(): JSX.Element {
  const items = outbox.items.value;
  const waiting = items.filter(({ stuck }) => !stuck);
  const stuck = gathered(
    items.filter((item) => item.stuck),
    (item) =>
      isEntry(item) ? JSON.stringify([item.quiz, item.field, item.value, item.stuck]) : item.key,
  );
  const [trouble, failed] = [outbox.trouble.value, failure.value];
  return (
    <div class="notices" role="alert">
      {trouble && (
        <div class="callout bad">
          <p>
            <strong>{counted(waiting.length, "change is", "changes are")} not saved.</strong>{" "}
            {trouble}{" "}
            {outbox.isAtRisk
              ? "Keep this tab open."
              : "This browser keeps your work, and sends it when it can."}
          </p>
        </div>
      )}
      {stuck.length > 0 && <Stuck items={stuck[0]} more={stuck.length - 1} />}
      {failed && (
        <div class="callout bad">
          <p>{failed.message}</p>
          <button type="button" onClick={failed.retry}>
            Try again
          </button>
          <button
            type="button"
            onClick={() => {
              failure.value = undefined;
            }}
          >
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}

function Stuck({ items, more }: { items: Unsaved[]; more: number }): JSX.Element {
  const [first] = items;
  const { stuck = { reason: "" } } = first;
  const name = isEntry(first) ? first.field : "";
  function named(one: Value): string {
    if (one === null) return `no ${name}`;
    if (Array.isArray(one)) return `the ticks ${writeTicks(one)}`;
    return typeof one === "number" ? `the mark ${one}` : `the ${name} "${one}"`;
  }
  const isConflict = "theirs" in stuck;
  return (
    <div class="callout warn">
      <p>
        <strong>Not saved:</strong>{" "}
        {isEntry(first)
          ? `you gave ${counted(items.length, "answer")} ${named(first.value)}`
          : first.label}
        . {isConflict ? `Another tab had just given ${named(stuck.theirs)}.` : stuck.reason}
        {more > 0 && ` ${counted(more, "more case follows", "more cases follow")}.`}
      </p>
      <button type="button" onClick={() => outbox.insist(items)}>
        {isConflict ? "Use this tab's" : "Try again"}
      </button>
      <button type="button" onClick={() => outbox.discard(items)}>
        {isConflict ? "Keep the other tab's" : "Discard"}
      </button>
    </div>
  );
}
