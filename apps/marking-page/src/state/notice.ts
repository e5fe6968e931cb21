import { type Signal, signal } from "@preact/signals";
import { messageOf } from "../words.ts";

/** Something that the teacher asked for and did not get, until it is dismissed. */
export const failure: Signal<{ message: string; retry(): void } | undefined> = signal();

/** Runs an action. If it fails, the page says why and offers to try again. */
export async function attempt<Result>(action: () => Promise<Result>): Promise<Result | undefined> {
  failure.value = undefined;
  try {
    return await action();
  } catch (error) {
    failure.value = { message: messageOf(error), retry: (): void => void attempt(action) };
    return undefined;
  }
}
