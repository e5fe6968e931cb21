/** How far a number may be from the expected one. With both, the wider counts. */
export interface Tolerance {
  /** In the expected value's unit. */
  absolute?: number;
  /** As a share of the expected value: 0.05 is 5%. */
  relative?: number;
}

export interface CompareOptions {
  /** Tells which unit or form is asked for, and whether spelling or letter case is the point. */
  question?: string;
  /** A tolerance that the expected text states itself prevails. */
  tolerance?: Tolerance;
}

export type ValueKind =
  "number" | "quantity" | "date" | "time" | "expression" | "formula" | "code" | "term";

export type Fault =
  | "value"
  | "unit"
  /** The question asks for a unit, and the answer has none. */
  | "no-unit"
  /** Equal, but not written as asked: `6 x 7` for `42`. */
  | "form"
  | "case"
  /** Several guesses, one of them right. */
  | "hedged"
  /** Right as far as it goes: `November 1989` for `9 November 1989`. */
  | "incomplete"
  /** Nearly the expected text, and probably something else: `xs[-1]` for `xs[:-1]`, `photon` for `proton`. */
  | "near-miss";

export interface ValueComparison {
  /** `unknown` where only meaning could decide, as between two different words. */
  verdict: "same" | "different" | "unknown";
  /** What the expected text was read as. */
  kind?: ValueKind;
  /** Why they are different. */
  fault?: Fault;
  /** For a number or quantity: whether the number is right, whatever the unit. */
  valueRight?: boolean;
  /** For a quantity: whether the answer has a unit that fits, whatever the number. */
  unitRight?: boolean;
}
