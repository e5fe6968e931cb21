export const COLOURS = {
  ink: "#1d2b2a",
  muted: "#5d6b69",
  line: "#dde3e0",
  accent: "#1f7a68",
  wash: "#f1f7f4",
  published: "#c2571a",
} as const;

const GOOD: string = COLOURS.accent;
const MIDDLING: string = "#e2ae45";
const BAD: string = "#c4493d";

const KNOWN: ReadonlyMap<string, string> = new Map([
  ["correct", GOOD],
  ["partially_correct_incomplete", MIDDLING],
  ["contradictory", BAD],
  ["incorrect", "#7a6aa8"],
  ["irrelevant", "#7a6aa8"],
  ["non_domain", "#9aa6a3"],
  ["Yes", GOOD],
  ["To some extent", MIDDLING],
  ["No", BAD],
]);

const OTHERS: readonly string[] = [
  "#3f6fb5",
  "#e08a3c",
  "#5aa9a0",
  "#b5629b",
  "#8aa63f",
  "#8c6d52",
  "#7fb6e0",
  "#d98c8c",
  "#55606e",
];

/** The corpora's labels keep one colour everywhere; other labels take theirs by position. */
export function labelColour(label: string, position: number): string {
  return KNOWN.get(label) ?? OTHERS[position % OTHERS.length];
}

/** A label as a person reads it. */
export function labelWords(label: string): string {
  if (label === "partially_correct_incomplete") return "partially correct";
  return label === "non_domain" ? "non-domain" : label;
}
