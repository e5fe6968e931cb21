import { ChalkmarkError } from "@chalkmark/internal";

/** Where a fault lies. */
export interface Place {
  file: string;
  /** The spot within the file, in words for a person, such as `row 12`. */
  place?: string;
}

/**
 * A file that cannot be read, written or fetched as asked.
 *
 * @example
 * await readMrBench("dev.json").catch((error) => [error.code, error.file, error.place]);
 * // ["bad-record", "dev.json", "dialogue 3"]
 */
export class CorporaError extends ChalkmarkError {
  override readonly name: string = "CorporaError";
  readonly file: string;
  readonly place: string | undefined;

  constructor(code: string, where: Place, reason: string, options?: ErrorOptions) {
    super(code, placed(where, reason), options);
    this.file = where.file;
    this.place = where.place;
  }
}

/** A message that begins with its file and place. */
export function placed({ file, place }: Place, message: string): string {
  return `${place ? `${file}, ${place}` : file}: ${message}`;
}

/** A user's text, quoted and shortened for a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

/** The first few of some texts, quoted for a message. */
export function quoteAll(texts: Iterable<string>): string {
  const all = [...texts];
  const shown = all.slice(0, 12).map(quote).join(", ");
  return all.length > 12 ? `${shown} and ${all.length - 12} more` : shown;
}
