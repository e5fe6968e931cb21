// The sentences in which a scheme speaks to its marker. Each production is a pattern and its meaning.

import { COUNT, countOf, MARKS } from "./counts.ts";
import type { Conditions, Element } from "./elements.ts";

type Production = readonly [pattern: RegExp, meaning: (...found: string[]) => Element];

type Condition = Conditions & { point?: number };

function always<const Meaning>(meaning: Meaning): () => Meaning {
  return (): Meaning => meaning;
}

const whole = (...sources: string[]): RegExp =>
  new RegExp(`^[(\\[]?(?:${sources.join("|")})[)\\].:;]*$`, "i");

const N: string = `(${COUNT}) ${MARKS}`;
const SOUND: string =
  "(?:valid|suitable|sensible|reasonable|correct|appropriate|acceptable|relevant|plausible|creditworthy|alternative|equivalent|similar)";
const GRANT: string = "(?:accept|allow|credit|award|reward|give credit (?:for|to))";
const RESPONSES: string = "(?:answers?|responses?|candidates?|students?|points?|suggestions?)";
const ORDINALS: readonly string[] = ["first|1st", "second|2nd", "third|3rd", "fourth|4th"];
const POINT: string = `(?:the )?(?:(?:MP|M|P|mark(?:ing)? point |point |mark )\\s?\\d\\d?|(?:${ORDINALS.join("|")}|previous|preceding) (?:mark(?:ing)? point|mark|point|MP)|(?:${ORDINALS.join("|")}))`;

export const OPEN_LIST: string = `(?:${GRANT} |or )?(?:any |all )?other ${SOUND}(?:,? (?:and |or )?${SOUND})? \\w+[^.;()]{0,80}|${GRANT} (?:any|all) ${SOUND} ${RESPONSES}[^.;()]{0,60}|AVP`;
const DEPENDENCE: string = `(?:(${POINT}|this mark) )?(?:is )?(?:dep(?:endent|ends)?\\.?(?: (?:up)?on)?|conditional on|requires|(?:can )?only (?:be )?(?:award(?:ed)?|scor\\w+|given?|credit(?:ed)?)? ?(?:if|with|after)|award only if) (${POINT})(?: (?:is |has been |being )?(?:awarded|given|scored|correct|gained))?`;

function pointIn(text: string | undefined): number | undefined {
  if (!text || /^this/i.test(text)) return undefined;
  const ordinal = ORDINALS.findIndex((words) => new RegExp(words, "i").test(text));
  return ordinal >= 0 ? ordinal : Number(/\d+/.exec(text)?.[0] ?? 0) - 1;
}

/** Conditions may be sentences of their own, or stand in brackets beside a point. */
const CONDITIONS: readonly (readonly [source: string, (...found: string[]) => Condition])[] = [
  [
    DEPENDENCE,
    (point: string, on: string): Condition => ({ point: pointIn(point), needs: pointIn(on) }),
  ],
  [
    `(?:${GRANT} |or )?(?:the )?(?:ORA|(?:reverse|converse)(?: arguments?| statements?)(?: for [^.;()]{1,40})?)|${GRANT} (?:the )?converse(?: for [^.;()]{1,40})?`,
    always({ orReverse: true }),
  ],
  [
    "(?:answers? )?(?:must be |only )in (?:this|that|the (?:correct|right)|correct) order|(?:in )?(?:this|that) order only|(?<=[(\\[]|^)in (?:this|that|the correct) order",
    always({ inOrder: true }),
  ],
  [
    `(?:both|all(?: ${COUNT})?)(?: \\w+)? (?:are )?(?:needed|required)(?: for (?:the|1|one) mark)?|(?:needs?|must have) both(?: for (?:the|1|one) mark)?`,
    always({ isAllNeeded: true }),
  ],
];

const BESIDE: readonly RegExp[] = CONDITIONS.map(
  ([source]) =>
    new RegExp(`(?:[,;/–-] ?)?[(\\[]? ?\\b(?:${source})(?: ?[)\\]]|(?= ?(?:[;.(\\[]|$)))`, "i"),
);

/** Takes the conditions out of a point's text. */
export function takeConditions(stretch: string): Conditions & { text: string } {
  let found: Conditions & { text: string } = { text: stretch };
  for (const [at, pattern] of BESIDE.entries()) {
    const match = pattern.exec(found.text);
    if (!match || match.index === 0) continue;
    const { point: _, ...conditions } = CONDITIONS[at][1](...match.slice(1));
    found = { ...found, ...conditions, text: found.text.replace(pattern, " ").trim() };
  }
  return found;
}

const REMARKS: RegExp = whole(
  // What the arithmetic and the rules do anyway.
  `(?:${GRANT} |give )?(?:full|all|both|${COUNT}) marks? (?:can be |are |may be )?(?:awarded |given )?for (?:the |a )?correct (?:final |numerical )*answer\\b.*`,
  `(?:a |the )?correct (?:final )?answer\\b.{0,50}(?:scores|gains|earns|gets|=) (?:full|all|both|${COUNT})\\b.*`,
  `${RESPONSES} (?:that|which|who) (?:list|give|identif).*\\bno (?:expla|develop).*`,
  `(?:${GRANT} |apply )?(?:ecf|error carried forward|follow.through|ft|OFR|own figure rule|list (?:rule|principle))\\b.*`,
  `(?:${GRANT} )?(?:answers? )?(?:in )?(?:any|either) order|first check the answer.*|${GRANT} (?:phonetic|minor|incorrect) (?:mis)?spellings?.*`,
  `${GRANT} (?:different|alternative|equivalent|similar) word(?:ing|s)\\b.*`,
  "no marks? for (?:the )?(?:decision|choice|yes|no)|(?:(?:knowledge|understanding|application|analysis|evaluation):? \\d,? ?)+",
  "do not (?:credit|award|accept) the same \\w+ (?:twice|more than once)|no (?:marks? for )?repe(?:ats|tition)",
  // Why the other options are wrong.
  "(?:option )?[A-E] (?:is (?:not correct|incorrect|wrong|not the (?:correct|right) answer)|[–-] (?:incorrect|this is not))\\b.*",
  // How levels are applied, and what examples are for.
  `.*\\b(?:best.fit|not (?:prescriptive|exhaustive)|not (?:required|expected) to (?:include|cover) all|levels? of response|according to (?:the )?candidates)\\b.*`,
  `(?:marks for this question|(?:all )?(?:${COUNT} )?marks? (?:for|are)|target):? AO ?\\d.*|total for (?:part|question) .*`,
  `no (?:relevant|rewardable|creditworthy) (?:content|material|response)(?: 0)?|nothing (?:worthy of credit|to reward)|(?:0|zero|no) ${MARKS}(?: otherwise)?`,
);

const PRODUCTIONS: readonly Production[] = [
  [
    whole("[-–— ]*or[-–— ]*", "alternative(?:ly| (?:method|approach|answer))?(?: \\d)?"),
    always({ type: "or" }),
  ],
  [whole("[-–— ]*(?:and|plus)[-–— ]*"), always({ type: "and" })],
  [whole("either", "oe|cao|owtte|isw|AW"), always({ type: "remark" })],
  [whole(OPEN_LIST, "etc"), always({ type: "open" })],
  ...CONDITIONS.map(
    ([source, meaning]): Production => [
      whole(source),
      (...found: string[]): Element => ({ type: "condition", ...meaning(...found) }),
    ],
  ),
  [REMARKS, always({ type: "remark" })],
  [
    whole(
      `(?:total|marks available|out of):? (${COUNT})(?: ${MARKS})?`,
      `(${COUNT})[- ]${MARKS} (?:in total|total|available|rubric)`,
    ),
    (one: string, other: string): Element => ({ type: "heading", total: countOf(one ?? other) }),
  ],
  [
    whole(
      `(?:an answer of|if (?:the )?answer (?:=|is)) (.+?),? (?:scores|gains|earns|gets|award) (?:(${COUNT})|full|all|both)(?: \\w+)?(?: ${MARKS})?`,
    ),
    (text: string, marks: string): Element => ({
      type: "credit",
      text,
      marks: marks ? countOf(marks) : undefined,
    }),
  ],
  [
    whole(
      `(?:if no other .{1,30} )?(?:allow|accept|SC:?) ${N} for (?:an answer of )?(.+)`,
      `(?<=^\\()${N} for (.+)\\)`,
      `SC ?(\\d):? (?:for )?(?:(?:an )?answer (?:of )?)?(.+)`,
    ),
    (...found: string[]): Element => {
      const [marks, text] = found.filter(Boolean);
      return { type: "credit", text, marks: countOf(marks) };
    },
  ],
  [
    whole(`(?:allow|accept) (.+) for ${N}`),
    (text: string, marks: string): Element => ({ type: "credit", text, marks: countOf(marks) }),
  ],
  [
    whole(`(\\d) ?[×x] ?(\\d)(?: ${MARKS})`),
    (any: string, each: string): Element => ({
      type: "heading",
      any: Number(any),
      each: Number(each),
      isList: true,
    }),
  ],
  // "1 mark for a benefit and 2 for developing it", and "up to 2 marks for two linked points".
  [
    whole(
      `((?:award |give )?(?:up to |a maximum of )?${COUNT} ${MARKS} (?:each )?for (?:(?:an?|each|any|one|the|identif\\w+|stating|giving|naming) .*\\b(?:${COUNT}|a|another) (?:further |additional |more |second )?(?:${MARKS} )?for (?:\\w+ ){0,4}(?:develop|expla|expan|exten|justif|link|elabor|amplif|appl|exempl)|.*\\blinked (?:points|statements|ideas|responses?|explanation)\\b).*)`,
    ),
    (text: string): Element => {
      const [, most] =
        new RegExp(
          `(?:up to|total of|maximum of|max) (${COUNT}) ${MARKS}(?! (?:each|for (?:\\w+ )?(?:develop|expla)))`,
          "i",
        ).exec(text) ?? [];
      return {
        type: "heading",
        isChained: true,
        isList: true,
        most: most ? countOf(most) : undefined,
      };
    },
  ],
  [
    whole(
      `(?:[-−–](?=\\d)|minus |(?:deduct|subtract|lose|take off|penali[sz]e) )(${COUNT})(?: ${MARKS})?:? (?:if|for|when) (?:(?:the |they |it )?(?:answer |student |response )?(?:says?|states?|claims?|mentions?|saying|stating|claiming)(?: that)? )?(.+?\\)?)`,
    ),
    // Words can find what an answer says, but not what it lacks.
    (marks: string, text: string): Element =>
      /^(?:no|each|every|any)\b|\b(?:missing|omit\w*|lack\w*|incorrect|wrong|errors?|not (?:shown|given))\b/i.test(
        text,
      )
        ? { type: "unread" }
        : { type: "item", text, marks: -countOf(marks), isListed: true },
  ],
];

/** What a sentence tells the marker, if it is one that the grammar knows. */
export function directiveIn(sentence: string): Element | undefined {
  for (const [pattern, meaning] of PRODUCTIONS) {
    const match = pattern.exec(sentence);
    if (match) return meaning(...match.slice(1));
  }
  return undefined;
}
