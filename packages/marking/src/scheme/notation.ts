import { COUNT } from "./counts.ts";

/** Words that speak of marking, and not of the subject. */
const MARKING_WORDS: RegExp = new RegExp(
  [
    `\\b${COUNT}[ -](?:further |more |additional |extra )?(?:marks?|mks?|pts?)\\b`,
    `\\b(?:full|no|zero|max(?:imum)?(?: \\d)?|partial|part|the|both|method|further|any|this|each) (?:marks?|credit)\\b(?! (?:card|union|crunch|score|rating|of |and sweep))`,
    `\\b${COUNT} points? ?(?:for (?:each|every|the correct|correct)\\b|each|per\\b|if\\b|/)|\\(\\d+(?:\\.\\d+)? (?:points?|P)\\)|\\b(?:give|earns?|worth|deduct|each \\w+ for) \\d\\S* points?`,
    "\\b(?:mark scheme|marking points?|mark points?|marks? (?:for|if|awarded|available|from)|award(?:ed)? (?:\\d|one|two|marks?|only|if|for|up to|a max)|do not (?:award|credit|accept(?! the null)|penali[sz]e))\\b",
    "^max \\d|^if (?:only )?(?:the |an? )?(?:answer|response|student|candidate)\\b|\\b(?:sub-?questions?|partial?ly correct|examiners?|(?:candidates?|students?|responses?|answers?) (?:must|should|needs? to|may include|who|that only)|indicative content|best.fit)\\b",
  ].join("|"),
  "i",
);
const CODES: RegExp =
  /\b(?:AO ?\d|MP ?\d|owtte|OWTTE|ORA|AVP|ecf|ECF|BOD|SC\d|cao|isw|awrt)\b|^[MAB]\d (?:for|dep|ft)\b/;
const MARKUP: RegExp = / \/\/? |\*\*|[•✓✔]| [([][1-9][)\]](?:[.;]|$)|\t/u;

/** Whether a text speaks to an examiner. A line that still does so after parsing was not understood. */
export function speaksOfMarking(text: string): boolean {
  return MARKING_WORDS.test(text) || CODES.test(text);
}

/** Whether a text holds anything of an examiner's, which a student should not be shown. */
export function hasNotation(text: string): boolean {
  return speaksOfMarking(text) || (MARKUP.test(text) && !text.includes("="));
}
