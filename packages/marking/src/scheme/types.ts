/** One thing that earns marks. */
export interface Point {
  /** Ways of saying it. Any one is enough. */
  accept: readonly string[];
  /** Default: 1. */
  marks?: number;
  /** Wordings that lose this point. */
  reject?: readonly string[];
  /** For a quantity: credit its number alone, or its unit alone. */
  part?: "value" | "unit";
}

/** A mark scheme as data. An answer earns the most that `answers`, `points` or `partial` gives it. */
export interface Scheme {
  /** Answers that are worth full marks. */
  answers?: readonly string[];
  /** Points whose marks add up, to the question's maximum at most. */
  points?: readonly Point[];
  /** How many of the points are asked for, as in "any two of". */
  any?: number;
  /** Round the points' total down, as when two items together earn one mark. */
  wholeMarks?: boolean;
  /** Whole answers that are worth a share of the maximum, from 0 to 1. */
  partial?: readonly { answer: string; share: number }[];
  /** Wordings that earn nothing, and cancel a right answer beside them. */
  reject?: readonly string[];
  /** Wordings that neither earn a mark nor cancel one. */
  ignore?: readonly string[];
  /** The maximum, where the scheme states one. */
  outOf?: number;
}
