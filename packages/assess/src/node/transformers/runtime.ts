import type { RunOptions } from "@chalkmark/fine-tune";
import type { TextInput } from "@chalkmark/tokenize-augment";
import type { Context } from "../../engine/member.ts";

/** What a transformer reads of an input. The settings may hold a template's switches. */
export type ToText<Input, Settings> = (input: Input, settings: Settings) => TextInput;

type Notify = NonNullable<Context["onNotice"]>;

/** Long enough to last from one fold to the next. */
const IDLE_MILLISECONDS: number = 10 * 60 * 1000;

const told: WeakSet<Notify> = new WeakSet();

/** Settles the device, and tells each listener once which one it is. */
export async function runOptionsOf(context: Context): Promise<RunOptions> {
  const { threads, onProgress, signal, onNotice } = context;
  const { chooseDevice } = await import("@chalkmark/fine-tune");
  const { device, reason } = await chooseDevice({ device: context.device });
  if (onNotice && !told.has(onNotice)) {
    told.add(onNotice);
    onNotice(`Transformers run on the ${device} device: ${reason}.`);
  }
  return { device, threads, onProgress, signal };
}

/** Lends one value to successive jobs, such as folds, and forgets it when none has come for a while. */
export function sharedWhileBusy<Value>(): <Result>(
  create: () => Value,
  job: (value: Value) => Promise<Result>,
) => Promise<Result> {
  let value: Value | undefined;
  let timer: NodeJS.Timeout | undefined;
  return async <Result>(
    create: () => Value,
    job: (value: Value) => Promise<Result>,
  ): Promise<Result> => {
    clearTimeout(timer);
    value ??= create();
    try {
      return await job(value);
    } finally {
      clearTimeout(timer);
      timer = setTimeout(() => {
        value = undefined;
      }, IDLE_MILLISECONDS).unref();
    }
  };
}
