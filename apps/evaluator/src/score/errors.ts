import { ChalkmarkError } from "@chalkmark/internal";

/** Files of labels that cannot be scored against each other. */
export class LabelsError extends ChalkmarkError {
  override readonly name: string = "LabelsError";
  readonly file: string;

  constructor(code: string, file: string, reason: string, options?: ErrorOptions) {
    super(code, `${file}: ${reason}`, options);
    this.file = file;
  }
}

/** The first few of some texts, quoted for a message. */
export function someOf(texts: Iterable<string>): string {
  const all = [...new Set(texts)];
  const shown = all.slice(0, 10).map((text) => JSON.stringify(text.slice(0, 60)));
  return shown.join(", ") + (all.length > 10 ? ` and ${all.length - 10} more` : "");
}
