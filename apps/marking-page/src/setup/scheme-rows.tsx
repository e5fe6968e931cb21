import type { JSX, TargetedEvent } from "preact";
import { useState } from "preact/hooks";
import type { Question } from "../api.ts";
import { useUnsaved } from "../parts/fields.tsx";
import { markText, typedOutOf } from "../words.ts";

type Rules = Question["rules"];
type Point = NonNullable<Rules["points"]>[number];

interface RowsProps {
  rules: Rules;
  /** `field` names the field that is being typed in. */
  onChange(rules: Rules, field?: string): void;
}

const linesOf = (text: string): string[] => text.split("\n").flatMap((line) => line.trim() || []);
const onLines = (texts: readonly string[] = []): string =>
  texts.map((text) => text.replace(/\s+/g, " ")).join("\n");
const orNone = <Item,>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

function marksIn(text: string): number | undefined {
  const size = typedOutOf(text.replace(/^\s*[-−]/, ""));
  return size ? (/^\s*[-−]/.test(text) ? -size : size) : undefined;
}

/** A maximum that was only the sum of the points goes on following them. */
function withPoints(rules: Rules, points: readonly Point[]): Rules {
  const total = (rules.points ?? []).reduce((sum, { marks = 1 }) => sum + Math.max(marks, 0), 0);
  return {
    ...rules,
    points: orNone(points),
    outOf: rules.outOf === total ? undefined : rules.outOf,
  };
}

/** Groups and conditions name points by their places, which move up. */
function withoutPoint(rules: Rules, gone: number): Rules {
  const moved = (places: readonly number[] = []): number[] =>
    places.filter((at) => at !== gone).map((at) => at - Number(at > gone));
  const points = (rules.points ?? [])
    .toSpliced(gone, 1)
    .map((point) => ({ ...point, needs: orNone(moved(point.needs)) }));
  const groups = (rules.groups ?? []).map((group) => ({ ...group, points: moved(group.points) }));
  return {
    ...withPoints(rules, points),
    groups: orNone(groups.filter((group) => group.points.length > 0)),
    any: rules.any && rules.any <= points.length ? rules.any : undefined,
  };
}

/** A scheme with a row for each point or level. What the rows do not show, such as a condition, is kept. */
export function SchemeRows({ rules, onChange }: RowsProps): JSX.Element {
  const { points = [], levels = [], unread = [] } = rules;
  // Rows move up when one is removed, and must not take over its half-typed text.
  const [removals, setRemovals] = useState(0);
  const setPoint = (at: number, changes: Partial<Point>, field: string): void =>
    onChange(
      withPoints(rules, points.toSpliced(at, 1, { ...points[at], ...changes })),
      `${field} ${at}`,
    );
  const list = (field: "answers" | "reject", label: string): JSX.Element => (
    <Cell
      label={label}
      value={onLines(rules[field])}
      read={linesOf}
      onRead={(lines: string[]): void => onChange({ ...rules, [field]: orNone(lines) }, field)}
    />
  );
  const withoutLine = (at: number): Rules => ({
    ...rules,
    unread: orNone(unread.toSpliced(at, 1)),
  });
  return (
    <div class="stack tight">
      {[...points, undefined].map((point, at) => (
        <div key={`${removals} ${at}`} class="scheme-row">
          <Cell
            label={point ? `Point ${at + 1}` : "Add a point, with one wording on each line"}
            value={onLines(point?.accept)}
            read={(text: string) => orNone(linesOf(text))}
            fault={point && "Give it a wording, or remove it."}
            onRead={(accept: readonly string[]) => setPoint(at, { accept }, "point")}
          />
          {point && (
            <>
              <Cell
                isNumber
                label="Marks"
                value={markText(point.marks ?? 1)}
                read={marksIn}
                fault="Give a number."
                onRead={(marks: number) => setPoint(at, { marks }, "marks")}
              />
              <button
                type="button"
                aria-label={`Remove point ${at + 1}`}
                onClick={(): void => {
                  setRemovals(removals + 1);
                  onChange(withoutPoint(rules, at));
                }}
              >
                Remove
              </button>
            </>
          )}
        </div>
      ))}
      {levels.map((level, at) => (
        <Cell
          key={at}
          label={`Level: ${level.from} to ${level.to} marks`}
          value={level.descriptor}
          read={(text: string) => text.trim() || undefined}
          fault="Say what such answers are like."
          onRead={(descriptor: string) =>
            onChange({ ...rules, levels: levels.with(at, { ...level, descriptor }) }, `level ${at}`)
          }
        />
      ))}
      {unread.map((line, at) => (
        <div key={line} class="callout warn">
          <p dir="auto">Not understood: “{line}”</p>
          <button
            type="button"
            onClick={() => onChange(withPoints(withoutLine(at), [...points, { accept: [line] }]))}
          >
            Make it a point
          </button>
          <button type="button" onClick={() => onChange(withoutLine(at))}>
            Leave it out
          </button>
        </div>
      ))}
      {list("answers", "Answers worth full marks, one on each line")}
      {list("reject", "Not accepted, one on each line")}
    </div>
  );
}

interface CellProps<Value> {
  label: string;
  value: string;
  /** Gives nothing where the text will not do. It then stays in the field, unsaved, with `fault` beside it. */
  read(text: string): Value | undefined;
  onRead(value: Value): void;
  fault?: string;
  isNumber?: boolean;
  placeholder?: string;
}

/** A field whose text is handed on at every keystroke that leaves it readable. */
export function Cell<Value>(props: CellProps<Value>): JSX.Element {
  const { label, value, read, onRead, fault, isNumber, placeholder } = props;
  const [text, setText] = useState<string>();
  const isFaulty = Boolean(fault) && text !== undefined && read(text) === undefined;
  useUnsaved(isFaulty);
  const shared = {
    value: text ?? value,
    placeholder,
    "aria-invalid": isFaulty,
    onInput({ currentTarget }: TargetedEvent<HTMLInputElement | HTMLTextAreaElement>): void {
      setText(currentTarget.value);
      const typed = read(currentTarget.value);
      if (typed !== undefined) onRead(typed);
    },
    onBlur: (): unknown => isFaulty || setText(undefined),
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noLabelWithoutControl: it holds one of two controls. */}
      <label class={`field ${isNumber ? "short" : "lines"}`}>
        <span>{label}</span>
        {isNumber ? (
          <input inputMode="decimal" {...shared} />
        ) : (
          <textarea rows={1} dir="auto" {...shared} />
        )}
      </label>
      {isFaulty && (
        <p class="fault last" role="alert">
          {fault}
        </p>
      )}
    </>
  );
}
