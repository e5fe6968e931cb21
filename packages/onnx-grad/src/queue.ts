import { OnnxGradError } from "./errors.ts";

/** Runs jobs one after another, so that none meets state that another has half changed or freed. */
export interface Queue {
  add<Result>(job: () => Promise<Result>): Promise<Result>;
  /** Runs a last job, once. Later ones are refused. */
  close(job: () => Promise<void>): Promise<void>;
}

export function createQueue(owner: string): Queue {
  let last: Promise<unknown> = Promise.resolve();
  let closing: Promise<void> | undefined;
  const add = <Result>(job: () => Promise<Result>): Promise<Result> => {
    if (closing)
      return Promise.reject(
        new OnnxGradError("bad-state", owner, `This ${owner} has been released.`),
      );
    const result = last.then(job);
    last = result.catch(() => undefined);
    return result;
  };
  return {
    add,
    close(job: () => Promise<void>): Promise<void> {
      closing ??= add(job);
      return closing;
    },
  };
}
