import { ChalkmarkError } from "@chalkmark/internal";

export type ErrorStatus = 400 | 401 | 403 | 404 | 405 | 413 | 415 | 500 | 503;

/** A request that is refused, with the status to refuse it with. */
export class RequestError extends ChalkmarkError {
  override readonly name: string = "RequestError";
  readonly status: ErrorStatus;

  constructor(status: ErrorStatus, code: string, message: string) {
    super(code, message);
    this.status = status;
  }
}
