import { alternativesOf } from "./alternatives.ts";
import { type Annotated, tidy } from "./notes.ts";

const QUANTITY: RegExp = /^(-?\d[\d.,]*)( ?[\p{L}°%].{0,20})?$/u;
const TOLERANCE: RegExp = /^(?:answers? )?(?:±|\+\/?-|within) ?([\d.]+ ?%?)$/i;
const BARE_NUMBERS: RegExp = /^-?\d[\d.,]*(?:(?: ?[-–] ?| to )-?\d[\d.,]*)?$/;

/** "Accept vapour for gas" gives the stretch again, with the one word in place of the other. */
export async function acceptedIn({ text: typed, accept }: Annotated): Promise<string[]> {
  // In "12 (N)" the unit may be left out.
  const [, bare, optional] =
    /^(?:[\p{L} ]+= ?)?(-?\d[\d.,]*) ?\(([^()]{1,12})\)$/u.exec(typed) ?? [];
  const hasUnit = optional !== undefined && !/^\d/.test(optional);
  const text = hasUnit ? `${bare} ${optional}` : typed;
  const own = text ? await alternativesOf(text) : [];
  const others: string[] = [];
  const [, number, unit = ""] = QUANTITY.exec(text) ?? [];
  for (const note of accept) {
    if (number && TOLERANCE.test(note)) {
      others.push(
        note.endsWith("%")
          ? `${text} ${note.replace(TOLERANCE, "± $1")}`
          : `${number} ${note.replace(TOLERANCE, "± $1")}${unit}`,
      );
      continue;
    }
    const [, given, replaced] = /^(.+?) (?:for|instead of|in place of) (.+)$/.exec(note) ?? [];
    const holders = replaced ? own.filter((wording) => wording.includes(tidy(replaced))) : [];
    if (holders.length === 0) {
      // A bare number or range has the unit of the answer that it widens.
      const items = await itemsOf([note]);
      others.push(
        ...items.map((item) =>
          BARE_NUMBERS.test(item)
            ? (number ? item.replace(/(?<=\d) ?[-–] ?/, " to ") : item) + unit
            : item,
        ),
      );
    }
    for (const word of holders.length > 0 ? await itemsOf([given]) : [])
      others.push(...holders.map((wording) => wording.replace(tidy(replaced), () => word)));
  }
  const all = [...own, ...others];
  return [
    ...new Set([...all, ...(hasUnit ? all.map((one) => one.replace(` ${optional}`, "")) : [])]),
  ];
}

/** The items of notes such as "gold, silver or copper". */
export async function itemsOf(notes: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const note of notes) {
    const items = note
      .replace(
        /^(?:just|only|(?:an? |any )?(?:answers?|values?) (?:from|(?:with)?in the range(?: of)?)|(?:an )?answers?(?: of)?|anything from|(?:the )?idea (?:of|that)|references? to) (?=\S)| (?:alone|only|on its own|unqualified|without qualification)$/gi,
        "",
      )
      .replace(
        /^(?:(?:an? |any )?(?:answers?|values?) |anything )?between (\S+) and (?=[-\d])/i,
        "$1 to ",
      );
    const parts = items.split(/[,;] (?:or |and )?| or /);
    const isList = parts.every((part) => part.split(" ").length <= 4);
    for (const item of isList ? parts : [items]) found.push(...(await alternativesOf(tidy(item))));
  }
  return found;
}
