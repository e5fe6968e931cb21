import { COUNT, countOf, MARKS } from "./counts.ts";
import type { Heading } from "./elements.ts";
import { tidy } from "./notes.ts";

const around = (source: string): RegExp => new RegExp(`[(\\[]? ?(?:${source}) ?[)\\]]?:?`, "i");
const THINGS: string =
  "(?:correct |valid |right |relevant |suitable )?(?:(?:mark(?:ing)? |bullet )?points?|bullets?|answers?|items?|reasons?|examples?|ideas?|responses?|statements?|sub-?questions?)";
const EACH: RegExp = around(
  `(?:(?:award|give) )?(?<![\\w.])(${COUNT}) (?:${MARKS} ?(?:for (?:each|every)(?: ${THINGS}| (?:correct|valid|relevant) \\w+)?|each|(?:per |/ ?(?:each )?)(?:${THINGS}|correct \\w+|\\w+(?=[:),]|$| (?:up )?to)))|each(?= ?(?:[:)\\]]|$)))(?: (?:for|of|from)\\b)?(?: the following(?: ${THINGS})?| these)?`,
);
const ANY: RegExp = around(
  `(?<=^|[(\\[,.;:–—-] ?|${MARKS} )(?:(?:accept|award|for|name|give|state|list|plus|and) )?any (${COUNT})(?: ${THINGS}| \\w+(?= from))?(?: (?:of|from)(?: the following(?: ${THINGS})?| these)?\\b|(?= ?(?:[:)\\]]|$)))|^(?:(?:accept|award|credit) )?(${COUNT})(?: ${THINGS})? (?:(?:of|from) the following(?: ${THINGS})?|of these|(?:of|from)(?=:|$| (?!the )[^,]+,[^,]+,))`,
);
const MOST: RegExp = around(
  `(?<=^|[(\\[,.;:] ?|each |${THINGS} |following )(?:(?:award )?(?:(?:up )?to (?:a )?|a )?max(?:imum)?\\.?(?: of)?:?|total:?|(?:award )?up to(?= \\S+ ${MARKS})) ?(${COUNT})(?!.* if\\b)(?: ${MARKS}|(?= ?(?:[:)\\],]|\\.?$|from\\b)))(?: (?:for|from)(?=:|$))?|(${COUNT}) (?:${MARKS} max(?:imum)?\\b|max$)`,
);
const EXAMPLES: string =
  "indicative (?:scientific )?(?:content|points|material)|(?:answers?|responses?|candidates?|students?|points?|examples?)(?: \\w+){0,3} (?:may|might|could|can) (?:include|refer to|mention|cover)(?: (?:some of )?the following(?: \\w+)?)?|(?:possible|sample|example|suggested|likely)(?: correct)? (?:answers?|responses?|points|content)(?: (?:may )?include)?|examples? (?:of [^:]+|includes?)|examples(?= ?:|$)|e\\.?g\\.?|for example|such as";
const LISTS: string =
  "key (?:elements|points|ideas)|mark(?:ing)? points|(?:acceptable|expected|creditworthy) (?:answers|responses|points)(?: include)?|(?:an? )?(?:answer|explanation|description|response) (?:that )?(?:makes reference to|including|linking|to include|that (?:includes|links|combines))[^:]*";
const ANNOUNCING: RegExp = new RegExp(
  `^(?:(${EXAMPLES})|${LISTS})(?: ?[:,] ?|\\.?$|(?<=g\\.|example|such as) )`,
  "i",
);
const TITLE: RegExp =
  /^(?:mark(?:ing)? (?:scheme|guid\w+|instructions|criteria)|(?:scoring )?rubric|scoring guid\w+|(?:additional |extra )?(?:guidance|information)|notes?|(?:model |correct )?answers?|level descriptors|award|(?:question|part|q) ?\(?\w{1,3}\)?(?: ?\(\w+\))*|\(\w{1,3}\)(?: ?\(\w+\))*) ?[:.]?$/i;

/** Takes what a line says of several points out of it. `text` is what is left. */
export function takeHeading(line: string): { heading?: Heading; text: string } {
  if (TITLE.test(line)) return { heading: { type: "heading" }, text: "" };
  let text = line;
  let start = Number.POSITIVE_INFINITY;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(text);
    if (match) [start, text] = [Math.min(start, match.index), tidy(text.replace(pattern, " "))];
    return match;
  };
  const [most, each, any] = [MOST, EACH, ANY].map(take).map((match) => {
    return (match && countOf(match[1] ?? match[2])) || undefined;
  });
  const announced = take(ANNOUNCING);
  if (start > line.length) return { text };
  const isList = Boolean(any ?? each ?? announced);
  const heading: Heading = { type: "heading", most, each, any, isList };
  // "Award 1 mark for each reason given, up to 2 marks:" says no more than its figures.
  const isIntroduction =
    line.endsWith(":") ||
    (isList &&
      start === 0 &&
      !/[:;,/]| or | and /.test(line.replace(/,? (?:up )?to .*/, "")) &&
      !announced);
  return {
    heading: {
      ...heading,
      isOpen: Boolean(announced?.[1]),
      isTrailing: start > 0 && !isIntroduction && text !== "",
    },
    text: isIntroduction ? "" : text,
  };
}

const REFUSING: RegExp =
  /^(?:(?:do not|don['’]t|never) (?:accept|allow|credit|award)|reject|not (?:acceptable|accepted|allowed)|(?:common )?(?:unacceptable|incorrect|wrong|insufficient) (?:answers?|responses?)|(?:common )?(?:misconceptions?|errors|mistakes)|unacceptable|no (?:marks?|credit)|\w+ that (?:do not|don['’]t|would not|will not) (?:earn|score|get|gain|receive))\b/i;

/** Whether a line heads a list of what earns nothing, and how. It is `unknown` for any other negative heading. */
export function exclusionIn(line: string): "do not accept" | "ignore" | "unknown" | undefined {
  if (!/^(?:\S+ ){0,11}\S+:$/.test(line)) return undefined;
  if (REFUSING.test(line)) return "do not accept";
  if (/^ignore\b/i.test(line)) return "ignore";
  const isNegative = /\b(?:not|no|never|invalid|avoid|exclud\w+|except)\b|n['’]t\b/i.test(line);
  return isNegative && !/\bnot (?:limited|exhaustive)|^(?:if|elif|while)\b/.test(line)
    ? "unknown"
    : undefined;
}
