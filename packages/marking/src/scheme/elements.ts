// What the grammar makes of a scheme's lines. `lines.ts` finds these, and `assemble.ts` joins them.

/** Says something of the points that follow it, or of those before it if none follows. */
export interface Heading {
  type: "heading";
  /** As in "any two of". */
  any?: number;
  /** As in "1 mark each". */
  each?: number;
  /** As in "max 3". */
  most?: number;
  /** As in "Total: 3 marks". */
  total?: number;
  /** It announces points, as "Key elements" does. */
  isList?: boolean;
  /** It announces examples, so other answers may do. */
  isOpen?: boolean;
  /** It announces worked examples, of which only one counts. */
  isChained?: boolean;
  /** It stands at the end of a point's line, so it begins no section. */
  isTrailing?: boolean;
}

/** How a point may be earned, beyond its wording. */
export interface Conditions {
  orReverse?: boolean;
  inOrder?: boolean;
  isAllNeeded?: boolean;
  /** The point, counted from 0, that it depends on. -1 is the one before it. */
  needs?: number;
}

/** A point or a model answer, still with the notes and alternatives in its text. */
export interface Item extends Conditions {
  type: "item";
  text: string;
  marks?: number;
  label?: string;
  /** A bullet, a number or a closing semicolon shows that it is one of a list. */
  isListed?: boolean;
}

/** A level, or a row of a table from counts to marks. Named levels get their marks from their rank. */
export interface Band {
  type: "band";
  from?: number;
  to?: number;
  rank?: number;
  /** Whether it is called a level, and not just given marks. */
  isNamed?: boolean;
  text: string;
}

export type Element =
  | Heading
  | Item
  | Band
  /** "Accept…", "do not accept…" or "ignore…". One that is general belongs to no single point. */
  | { type: "note"; text: string; isGeneral?: boolean }
  /** For the point given by its index, or else the one above. */
  | ({ type: "condition"; point?: number } & Conditions)
  /** A whole answer with its own marks, or with all of them. */
  | { type: "credit"; text: string; marks?: number }
  /** A figure on its own, for the point above. */
  | { type: "marks"; marks: number }
  /** A `remark` is understood, and changes nothing. `prose` is a model answer with marks in mid-sentence. */
  | { type: "or" | "and" | "open" | "remark" | "unread" | "prose" };

/** An element, with the index of its line. */
export type Placed<Of extends Element = Element> = Of & { line: number };
