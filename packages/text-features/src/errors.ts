import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** An option or argument that cannot give features. `option` names it. */
export class TextFeaturesError extends ChalkmarkError {
  override readonly name: string = "TextFeaturesError";
  readonly option: string;

  constructor(option: string, problem: string, message: string = `${option} ${problem}.`) {
    super("bad-option", message);
    this.option = option;
  }
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new TextFeaturesError(option, "is unknown", message),
);

export function checkPositive(option: string, value: number): void {
  if (!(Number.isInteger(value) && value >= 1)) {
    throw new TextFeaturesError(option, `must be a whole number from 1 up, not ${value}`);
  }
}
