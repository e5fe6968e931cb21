import { format, isDateFormat } from "numfmt";
import { findAll, type XmlNode } from "../../files/xml.ts";
import { FormattedNumber } from "../cell.ts";

/** Gives a stored number, in the style of that index, as the worksheet shows it. */
export type NumberReader = (value: number, style: number) => number | FormattedNumber;

/** The formats that a file names by number alone. Dates, which follow the locale, are ISO 8601. */
const BUILT_IN: ReadonlyMap<number, string> = new Map([
  [1, "0"],
  [2, "0.00"],
  [3, "#,##0"],
  [4, "#,##0.00"],
  [9, "0%"],
  [10, "0.00%"],
  [11, "0.00E+00"],
  [12, "# ?/?"],
  [13, "# ??/??"],
  [14, "yyyy-mm-dd"],
  [15, "d-mmm-yy"],
  [16, "d-mmm"],
  [17, "mmm-yy"],
  [18, "h:mm AM/PM"],
  [19, "h:mm:ss AM/PM"],
  [20, "h:mm"],
  [21, "h:mm:ss"],
  [22, "yyyy-mm-dd hh:mm"],
  [45, "mm:ss"],
  [46, "[h]:mm:ss"],
  [47, "mm:ss.0"],
  // These are dates or times in China, Japan and Korea, and differ from one to the next.
  ...[27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58].map(
    (id): [number, string] => [id, "[<1]h:mm:ss;yyyy-mm-dd"],
  ),
]);

const DAYS_FROM_1900_TO_1904: number = 1462;
const LONGEST_FORMAT: number = 255;

export function numberReader(styles: XmlNode[], from1904: boolean): NumberReader {
  const patterns = new Map(BUILT_IN);
  for (const { attributes } of findAll(findAll(styles, "numFmts"), "numFmt")) {
    patterns.set(Number(attributes.numFmtId), attributes.formatCode ?? "");
  }
  const byStyle = findAll(findAll(styles, "cellXfs"), "xf").map(({ attributes }) => {
    const pattern = patterns.get(Number(attributes.numFmtId)) ?? "";
    return /^(general|@)$/i.test(pattern) || pattern.length > LONGEST_FORMAT ? "" : pattern;
  });
  return (stored: number, style: number): number | FormattedNumber => {
    // A spreadsheet shows 15 digits, which hides the noise in 0.1 + 0.2.
    const plain = Number.isInteger(stored) ? stored : Number(stored.toPrecision(15));
    const pattern = byStyle[style];
    if (!pattern) return plain;
    try {
      const isShifted = from1904 && isDateFormat(pattern) && /[dy]/i.test(pattern);
      const value = isShifted ? stored + DAYS_FROM_1900_TO_1904 : stored;
      const text = format(pattern, value, { nbsp: false }).trim();
      return /^#*$/.test(text) ? plain : new FormattedNumber(value, pattern, text);
    } catch {
      return plain; // A format that cannot be understood changes only how the number looks.
    }
  };
}
