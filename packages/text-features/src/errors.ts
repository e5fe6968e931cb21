import { ChalkmarkError } from "@chalkmark/internal";

/** An option or argument that cannot give features. `option` names it. */
export class TextFeaturesError extends ChalkmarkError {
  override readonly name: string = "TextFeaturesError";
  readonly option: string;

  constructor(option: string, problem: string) {
    super("bad-option", `${option} ${problem}.`);
    this.option = option;
  }
}
