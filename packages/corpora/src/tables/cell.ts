/**
 * A worksheet's number or date, with the text that the worksheet shows for it.
 *
 * @example
 * String(new FormattedNumber(7, "000", "007")); // "007"
 */
export class FormattedNumber {
  readonly value: number;
  /** An Excel number format, such as `0.00%`. */
  readonly format: string;
  readonly text: string;

  constructor(value: number, format: string, text: string) {
    this.value = value;
    this.format = format;
    this.text = text;
  }

  toString(): string {
    return this.text;
  }

  toJSON(): string {
    return this.text;
  }
}

/** Text from CSV; text, a number, a boolean or a `FormattedNumber` from XLSX; any value from JSON. */
export type Cell = string | number | boolean | object | null | undefined;

/**
 * A cell as text. Lists and objects become JSON.
 *
 * @example
 * [null, 1.5, ["a"]].map(cellText); // ["", "1.5", '["a"]']
 */
export function cellText(cell: Cell): string {
  if (typeof cell === "string") return cell;
  if (cell === null || cell === undefined) return "";
  const isJson = typeof cell === "object" && !(cell instanceof FormattedNumber);
  return isJson ? JSON.stringify(cell) : String(cell);
}

/**
 * A mark as it was typed. A format such as `0` would show 1.5 as 2, but a date stays a date.
 *
 * @example
 * markText(new FormattedNumber(1.5, "0", "2")); // "1.5"
 */
export function markText(cell: Cell): string {
  const isNumber =
    cell instanceof FormattedNumber && /^[#0.,]+$/.test(cell.format.replace(/_.|;.*/g, ""));
  return isNumber ? String(cell.value) : cellText(cell).trim();
}

export function isBlank(cell: Cell): boolean {
  return cell === null || cell === undefined || (typeof cell === "string" && !/\S/.test(cell));
}
