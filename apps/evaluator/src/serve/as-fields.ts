import { option, rewordOptions } from "@chalkmark/internal";
import { asFlags } from "../shell/as-flags.ts";

const FIELDS: readonly string[] = ["key", "sheet", "encoding", "way"];

/** A library's message, with each option that it names written as a field of the request. */
export function asFields(message: string): string {
  return rewordOptions(message, ({ name, entry, value }) => {
    if (name === "columns") return `the column field${entry ? ` "${entry}=${value}"` : ""}`;
    if (FIELDS.includes(name)) return `the ${name} field${value ? ` "${value}"` : ""}`;
    return `the chalkmark command's ${asFlags(option(name, value))}`;
  });
}
