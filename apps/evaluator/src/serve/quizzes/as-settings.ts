import { rewordOptions } from "@chalkmark/internal";

/** A library's message as a sentence, with each option and column that it names as the page labels it. */
export function asSettings(message: string): string {
  const text = rewordOptions(message, ({ name, entry = name }) => {
    if (name === "key") return '"Add a file"';
    return `the setting ${labelOf(name === "keyColumns" ? `key's ${entry}` : entry)}`;
  }).replace(/(?:a column |(?<![\w"]))(out_of|question_id)\b/g, (_, name) => labelOf(name));
  return /^\p{L}+ \p{L}/u.test(text) ? capitalised(text) : text;
}

const labelOf = (name: string): string =>
  `"${capitalised(name.replace(/_|(?=[A-Z])/g, " ").toLowerCase())}"`;

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
