/** A stretch of a scheme, apart from the marker's notes in it. */
export interface Annotated {
  text: string;
  accept: string[];
  reject: string[];
  ignore: string[];
}

const REFUSING: string =
  "(?:do not|don['’]?t|never) (?:accept|allow|credit|award(?: marks? for)?)|not accept(?:ed|able)?|no (?:marks?|credit) for|(?:0|zero) marks? for";
const PLAIN: string = `${REFUSING}|(?:also )?accept(?: also)?`;
/** These also begin the clauses of ordinary sentences. */
const AMBIGUOUS: string = "reject|(?:also )?allow|condone|ignore";
/** "Reject the null hypothesis" is an answer, and no note. */
const NOT_A_NOTE: string = "(?! (?:the |a )?(?:null|alternative|hypothesis|h0|h₀|h1)\\b)";

const ANY_VERB: string = `(?:${PLAIN}|${AMBIGUOUS})\\b${NOT_A_NOTE}`;
const BRACKETED: RegExp = new RegExp(
  `[(\\[] ?((?:but )?(?:${ANY_VERB}|not\\b|or\\b)(?:[^()\\[\\]]|\\([^()]*\\))*)[)\\]]`,
  "gi",
);
const TRAILING: RegExp = new RegExp(
  `(?:[,;.:–—] ?| - | but )(?:but )?(?=(?:${PLAIN})\\b${NOT_A_NOTE})|(?:[;.–—] ?| - )(?=${ANY_VERB})| (?=(?:${REFUSING})\\b${NOT_A_NOTE})`,
  "i",
);
const SHOUTED: RegExp =
  /(?<=\p{Ll}[,;.]?) (?=(?:ACCEPT|ALLOW|REJECT|IGNORE)\b)|(?<=[,;]) (?=NOT )/u;
const VERB: RegExp = new RegExp(
  `(?:^|[,;.]? )(?:but )?(${PLAIN}|${AMBIGUOUS})\\b:?|(?:^|[,;.] ?| but )(?:but )?(not)\\b|^(or)\\b`,
  "gi",
);
const OPENING: RegExp = new RegExp(`^${ANY_VERB}|^NOT: `, "i");

/** Remarks that change nothing here: other wordings and other orders are accepted anyway. */
const REMARKS: RegExp =
  /(?:\/ )?[([]? ?\b(?:owtte|o\.w\.t\.t\.e\.|or words to that effect|or (?:equivalent|similar)(?: wording| answers?)?(?= ?(?:[)\].;,([]|$))|(?:accept |allow )?(?:in )?(?:any|either) order|(?:allow )?ecf(?: from [^;()]+)?|(?:aw|oe|cao|isw)(?= ?(?:[)\].;,([]|$))|(?:accept|allow|ignore) (?:minor |phonetic |incorrect )?(?:mis)?spellings?(?: errors| mistakes)?)\.?(?: ?[)\]])?/gi;

export function withoutRemarks(text: string): string {
  // A bracket goes with its remark only if both of its ends do. Alone, "AW" may be the answer.
  const bare = text.replace(REMARKS, (remark) =>
    /[([]/.test(remark) === /[)\]]$/.test(remark) ? " " : remark.replace(/[^()[\]]/g, ""),
  );
  return /^\w+$/.test(text) ? text : bare.replace(/ {2,}/g, " ");
}

/** Whether a line or clause is all a note, such as "Accept CO2". */
export function isNote(text: string): boolean {
  return OPENING.test(text);
}

/** Takes "accept", "do not accept" and "ignore" out of a stretch of a scheme. */
export function takeNotes(stretch: string, { opens = false }: { opens?: boolean } = {}): Annotated {
  const notes: string[] = [];
  const text = stretch.replace(BRACKETED, (whole: string, note: string, at: number) => {
    // Within a sentence, "(or seeing)" and "(not the other way round)" are part of what it says.
    const goesOn = /^ ?[\p{L}\d]/u.test(stretch.slice(at + whole.length));
    if (/^(?:not|or)\b/i.test(note) && (goesOn || stretch.split(" ").length > 16)) return whole;
    notes.push(note);
    return " ";
  });
  const [body, closing] = opens && isNote(text) ? ["", text] : withoutClosingNote(text);
  const found: Annotated = { text: tidy(body), accept: [], reject: [], ignore: [] };
  for (const note of [...notes, closing]) {
    const verbs = [...note.matchAll(VERB)];
    for (const [at, verb] of verbs.entries()) {
      const what = tidy(note.slice(verb.index + verb[0].length, verbs[at + 1]?.index));
      if (what) found[kindOf(verb[1] ?? verb[2] ?? verb[3])].push(what);
    }
  }
  return found;
}

/** Cuts a stretch before the first note that stands outside brackets. */
export function withoutClosingNote(text: string): [body: string, note: string] {
  const masked = text.replace(/[([][^()[\]]*[)\]]/g, (inner) => "x".repeat(inner.length));
  const start = Math.min(
    ...[TRAILING, SHOUTED].map((note) => masked.search(note)).filter((at) => at > 0),
  );
  return [text.slice(0, start), text.slice(start).replace(/^[\s,;.:–—-]+/, "")];
}

function kindOf(verb: string): Exclude<keyof Annotated, "text"> {
  if (/^ignore/i.test(verb)) return "ignore";
  return /^(?:also|accept|allow|condone|or)/i.test(verb) ? "accept" : "reject";
}

/** Without the quotation marks, bullets and punctuation around it. */
export function tidy(text: string): string {
  return text
    .replace(/ {2,}/g, " ")
    .replace(/^(?:[\s,;:•·*–—]|-\s|\.\s)+/, "")
    .replace(/(?<![\s,;:.])[\s,;:.]+$/, "")
    .replace(/^[\s,;:.]+$/, "")
    .replace(/^["“'‘]([^"“”]*)["”'’]$/, "$1");
}
