import { ChalkmarkError } from "@chalkmark/internal";

/** Arguments or flags that cannot work together. The program prints the message and exits with 2. */
export class UsageError extends ChalkmarkError {
  override readonly name: string = "UsageError";

  constructor(message: string) {
    super("usage", message);
  }
}
