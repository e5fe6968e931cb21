import type { JSX } from "preact";
import { pointName } from "../../../../packages/marking/src/ticks.ts";
import type { Question } from "../api.ts";
import { markText } from "../words.ts";

interface TicksProps {
  rules: Question["rules"];
  ticks: readonly number[] | undefined;
  suggested: readonly number[] | undefined;
  /** False in a list of answers, where many points are folded away. */
  hasKeys: boolean;
  onClick(point: number, event: MouseEvent): void;
}

/** The key of each point: the row of letters under the digits, and then the next, less those that do other things. */
export const TICK_KEYS: string = "qwertyuioadfgjkl";

export const hasManyPoints = ({ points = [] }: Question["rules"]): boolean => points.length > 4;

/** A scheme's points, to tick. Those that seem to be made are dashed, as a suggested mark is. */
export function Ticks({
  rules,
  ticks,
  suggested,
  hasKeys,
  onClick,
}: TicksProps): JSX.Element | null {
  const { points = [], counts, levels = [] } = rules;
  if (points.length === 0) return null;
  const list = (
    <fieldset class="ticks" aria-label="Tick the points that it makes">
      {points.map((point, at) => {
        const { marks = 1 } = point;
        const isTicked = ticks?.includes(at) ?? false;
        const isSuggested = !isTicked && (suggested?.includes(at) ?? false);
        return (
          <label key={at} class={`tick ${isSuggested ? "likely" : ""}`}>
            <input
              type="checkbox"
              checked={isTicked}
              aria-keyshortcuts={hasKeys ? TICK_KEYS[at] : undefined}
              onClick={(event: MouseEvent) => onClick(at, event)}
            />
            <span dir="auto">{pointName(point)}</span>
            <small class="hint">suggested</small>
            {!counts && levels.length === 0 && (
              <small>{marks < 0 ? `−${markText(-marks)}` : `+${markText(marks)}`}</small>
            )}
            {hasKeys && TICK_KEYS[at] && <kbd>{TICK_KEYS[at].toUpperCase()}</kbd>}
          </label>
        );
      })}
    </fieldset>
  );
  if (hasKeys || !hasManyPoints(rules)) return list;
  return (
    <details class="ticks">
      <summary>
        {(ticks ?? suggested)
          ? `${(ticks ?? suggested)?.length} of ${points.length} points ${ticks ? "ticked" : "suggested"}`
          : "Tick points"}
      </summary>
      {list}
    </details>
  );
}
