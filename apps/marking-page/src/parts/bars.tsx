import type { JSX } from "preact";

interface BarsProps {
  title: string;
  rows: readonly { name: string; note?: string; count: number }[];
  /** Puts each name on a line of its own, for sentences. */
  isWordy?: boolean;
  /** What to say where there are no rows. */
  empty?: string;
}

/** A bar chart, which a screen reader meets as a list. */
export function Bars({ title, rows, isWordy, empty }: BarsProps): JSX.Element {
  const most = Math.max(1, ...rows.map(({ count }) => count));
  return (
    <figure class={`card bars ${isWordy ? "wordy" : ""}`}>
      <figcaption>{title}</figcaption>
      {rows.length === 0 && <p class="note">{empty}</p>}
      <ul>
        {rows.map(({ name, note, count }, at) => (
          <li key={at}>
            <span dir="auto">
              {name} {note && <small>{note}</small>}
            </span>
            <span class="track">
              <i style={{ width: `${(88 * count) / most}%` }} /> {count}
            </span>
          </li>
        ))}
      </ul>
    </figure>
  );
}
