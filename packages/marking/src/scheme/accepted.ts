import { alternativesOf } from "./alternatives.ts";
import { type Annotated, tidy } from "./notes.ts";

/** "Accept vapour for gas" gives the stretch again, with the one word in place of the other. */
export async function acceptedIn({ text, accept }: Annotated): Promise<string[]> {
  const own = text ? await alternativesOf(text) : [];
  const others: string[] = [];
  for (const note of accept) {
    const [, given, replaced] = /^(.+?) (?:for|instead of|in place of) (.+)$/.exec(note) ?? [];
    const holders = replaced ? own.filter((wording) => wording.includes(tidy(replaced))) : [];
    if (holders.length === 0) others.push(...(await itemsOf([note])));
    for (const word of holders.length > 0 ? await itemsOf([given]) : [])
      others.push(...holders.map((wording) => wording.replace(tidy(replaced), () => word)));
  }
  return [...new Set([...own, ...others])];
}

/** The items of notes such as "gold, silver or copper". */
export async function itemsOf(notes: readonly string[]): Promise<string[]> {
  const found: string[] = [];
  for (const note of notes) {
    const items = note
      .replace(
        /^(?:just|only|answers?(?: of| from| in the range(?: of)?)?|values? (?:from|in the range(?: of)?)|anything from|references? to) (?=\S)| (?:alone|only|on its own|unqualified)$/gi,
        "",
      )
      .replace(/^(?:answers? |values? |anything )?between (\S+) and (?=[-\d])/i, "$1 to ");
    const parts = items.split(/[,;] (?:or |and )?| or /);
    const isList = parts.every((part) => part.split(" ").length <= 4);
    for (const item of isList ? parts : [items]) found.push(...(await alternativesOf(tidy(item))));
  }
  return found;
}
