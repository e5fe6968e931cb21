import { labelReader } from "@chalkmark/corpora";
import { canonicalLabel, type Label } from "@chalkmark/metrics-sra";

/** Gives a cell's label, or `undefined` for a blank. */
export type LabelNamer = (text: string) => Label | undefined;

const NUMBER: RegExp = /^[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?$/i;

/** The number that a cell holds, with a point or a comma, or NaN. */
export function numberIn(text: string): number {
  const plain = text.trim().replace("−", "-");
  const number = NUMBER.test(plain) ? Number(plain.replace(",", ".")) : Number.NaN;
  return Number.isFinite(number) ? number : Number.NaN;
}

/**
 * Reads the labels of all the files that are scored together. A code becomes its name, a mark a
 * number, and a name takes the corpora's spelling or else the letter case that was met first.
 */
export function labelNamer(codes: ReadonlyMap<string, string> = new Map()): LabelNamer {
  const read = labelReader(codes);
  const coded = new Set([...codes.keys()].map(labelReader()).map((code) => code.toLowerCase()));
  const spellings = new Map<string, string>();
  // Marks that differ in the last bits, as 0.1 + 0.2 and 0.3 do, are one mark.
  const markOf = (number: number): number => Number(number.toPrecision(12)) + 0;
  const nameOf = remembered((text: string): Label | undefined => {
    // A stray full stop stays, so that the label is reported as a slip.
    const isStopped = text.trim().endsWith(".") && !coded.has(labelReader()(text).toLowerCase());
    const name = canonicalLabel(isStopped ? text : read(text)).normalize("NFC");
    if (name === "") return undefined;
    const number = numberIn(name.normalize("NFKC"));
    if (!Number.isNaN(number)) return markOf(number);
    if (!spellings.has(name.toLowerCase())) spellings.set(name.toLowerCase(), name);
    return spellings.get(name.toLowerCase());
  });
  return (text: string) => {
    const number = numberIn(text);
    return Number.isNaN(number) || coded.has(String(number)) ? nameOf(text) : markOf(number);
  };
}

/** A column has few distinct values and may have a million rows. */
export function remembered<Value>(compute: (text: string) => Value): (text: string) => Value {
  const known = new Map<string, Value>();
  return (text: string) => {
    if (!known.has(text)) known.set(text, compute(text));
    return known.get(text) as Value;
  };
}
