import { rewordOptions } from "@chalkmark/internal";

/** The options whose flag is not simply their name in kebab case. */
const FLAGS: ReadonlyMap<string, string> = new Map([
  ["columns", "column"],
  ["backbones", "backbone"],
]);

/** A library's message, with each option that it names written as the command's flag. */
export function asFlags(message: string): string {
  return rewordOptions(message, ({ name, entry, value }) => {
    const flag = FLAGS.get(name) ?? name.replace(/[A-Z]/g, "-$&").toLowerCase();
    const pair = `${entry}=${value ?? "…"}`;
    if (entry) return `--${flag} ${pair.includes(" ") ? `"${pair}"` : pair}`;
    if (value === "false") return `--no-${flag}`;
    return value === undefined || value === "true" ? `--${flag}` : `--${flag} ${value}`;
  });
}
