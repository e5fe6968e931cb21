/** One thing that earns marks. */
export interface Point {
  /** Ways of saying it. Any one is enough. */
  accept: readonly string[];
  /** Further things that must all be said with it, each in any one of its wordings. */
  also?: readonly (readonly string[])[];
  /** Whether `accept` and each of `also` must come in that order. Without `also`, the points must. */
  inOrder?: boolean;
  /** Whether the reverse argument earns it too. */
  orReverse?: boolean;
  /** The points, by index, without which it earns nothing. They come before it. */
  needs?: readonly number[];
  /** What the scheme calls it, such as "Claim". A label is no part of the answer. */
  label?: string;
  /** Default: 1. A deduction is negative. */
  marks?: number;
  /** Wordings that lose this point. */
  reject?: readonly string[];
  /** For a quantity: credit its number alone, or its unit alone. */
  part?: "value" | "unit";
}

/** Points that are added up apart from the others. */
export interface PointGroup {
  /** Their indices. No point is in two groups. */
  points: readonly number[];
  /** The most that they earn together. */
  most?: number;
  /** Whether it is an alternative to the group before it. Only the best of such groups counts. */
  isAlternative?: boolean;
}

/** A band of marks. Its descriptor says what such answers are like, and is no answer itself. */
export interface Level {
  from: number;
  to: number;
  descriptor: string;
}

/** A line of a typed scheme, and what it was taken for. */
export interface SchemeLine {
  text: string;
  kind: "answer" | "point" | "level" | "note" | "heading" | "unread";
}

/** A mark scheme as data. An answer earns the most that `answers`, `points` or `partial` gives it. */
export interface Scheme {
  /** Answers that are worth full marks. */
  answers?: readonly string[];
  /** Points whose marks add up, to the question's maximum at most. */
  points?: readonly Point[];
  /** How many of the points are asked for, as in "any two of". */
  any?: number;
  groups?: readonly PointGroup[];
  /** The mark for no point made, for one, for two and so on. The last serves for any more. */
  counts?: readonly number[];
  /** With levels, the points are indicative content: evidence for a band. */
  levels?: readonly Level[];
  /** Whether answers that it does not list may earn marks too. */
  isOpen?: boolean;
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
  /** Typed lines that were not understood. While there are any, no mark is given by rule. */
  unread?: readonly string[];
}

/** What else is known of the question, which helps to tell a list of points from a sentence. */
export interface SchemeOptions {
  question?: string;
  outOf?: number;
}
