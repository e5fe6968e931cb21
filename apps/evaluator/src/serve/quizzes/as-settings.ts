import { rewordOptions } from "@chalkmark/internal";

/** A library's message as a sentence, with each option that it names written as the page labels it. */
export function asSettings(message: string): string {
  const text = rewordOptions(message, ({ name, entry = name }) => {
    const label = entry.replace(/_|(?=[A-Z])/g, " ").toLowerCase();
    return name === "key" ? '"Add a file"' : `the setting "${capitalised(label)}"`;
  });
  return /^\p{L}+ \p{L}/u.test(text) ? capitalised(text) : text;
}

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
