import { COUNT, countOf, MARKS } from "./counts.ts";
import { tidy } from "./notes.ts";

const around = (source: string): RegExp => new RegExp(`[(\\[]? ?(?:${source}) ?[)\\]]?:?`, "i");
const THINGS: string =
  "(?:correct |valid |right )?(?:points?|answers?|items?|reasons?|examples?|ideas?|responses?)";
const EACH: RegExp = around(
  `(?:(?:award|give) )?(?<![\\w.])(${COUNT}) (?:${MARKS} (?:for each(?: ${THINGS}| correct \\w+)?|each|per (?:${THINGS}|correct \\w+|\\w+(?=[:)])))|each(?= ?(?:[:)\\]]|$)))(?: (?:for|of|from)\\b)?(?: the following| these)?`,
);
const ANY: RegExp = around(
  `(?<=^|[(\\[,.;:\\n–—-] ?)(?:(?:accept|award|for|name|give|state|list) )?any (${COUNT})(?: ${THINGS})?(?: (?:of|from)(?: the following| these)?\\b|(?= ?(?:[:)\\]]|$)))|^(${COUNT}) (?:of the following|of these|(?:of|from)(?=:| (?!the )[^,]+,[^,]+,))`,
);
const MOST: RegExp = around(
  `(?<=^|[(\\[,.;:\\n] ?|each )(?:(?:(?:up )?to a )?max(?:imum)?\\.?(?: of)?:?|total:?|up to(?= \\S+ ${MARKS})) (${COUNT})(?: ${MARKS}|(?= ?(?:[:)\\]\\n]|\\.?$)))|(${COUNT}) ${MARKS} max(?:imum)?\\b`,
);

/** A scheme apart from what it says of all its points. */
export interface Headed {
  text: string;
  /** As in "1 mark each". */
  perPoint?: number;
  /** As in "any two of". */
  any?: number;
  /** As in "max 3". */
  most?: number;
}

export function takeHeadings(scheme: string): Headed {
  let text = scheme;
  const take = (heading: RegExp): number | undefined => {
    const match = heading.exec(text);
    if (!match) return undefined;
    text = tidy(text.replace(heading, " "));
    return countOf(match[1] ?? match[2]) || undefined;
  };
  const [most, perPoint, any] = [take(MOST), take(EACH), take(ANY)];
  return { text, perPoint, any, most };
}
