import type { JSX } from "preact";
import { failure } from "../state/notice.ts";
import { outbox, type Unsaved, type Value } from "../state/outbox.ts";
import { counted, gathered } from "../words.ts";

/** What has gone wrong. It lies over the page, so that nothing moves when it comes. */
export function Notices(): JSX.Element {
  const items = outbox.items.value;
  const waiting = items.filter(({ stuck }) => !stuck);
  const stuck = gathered(
    items.filter((item) => item.stuck),
    ({ quiz, field, value, stuck }) => JSON.stringify([quiz, field, value, stuck]),
  );
  const [trouble, failed] = [outbox.trouble.value, failure.value];
  return (
    <div class="notices" role="alert">
      {trouble && (
        <div class="callout bad">
          <p>
            <strong>{counted(waiting.length, "change is", "changes are")} not saved.</strong>{" "}
            {trouble} You can go on marking: this browser keeps your marks, and sends them when it
            can.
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
  const [{ field, value, stuck = { reason: "" } }] = items;
  const named = (one: Value): string =>
    one === null ? `no ${field}` : `the ${field} ${JSON.stringify(one)}`;
  const isConflict = "theirs" in stuck;
  return (
    <div class="callout warn">
      <p>
        <strong>Not saved:</strong> you gave {counted(items.length, "answer")} {named(value)}.{" "}
        {isConflict ? `Another tab had just given ${named(stuck.theirs)}.` : stuck.reason}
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
