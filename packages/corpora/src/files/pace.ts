import { breathe } from "@chalkmark/internal";

const MILLISECONDS: number = 50;

/** A step to await within a long loop, which now and then lets the signal be given and heard. */
export function pacer(signal: AbortSignal | undefined): () => Promise<void> | undefined {
  let last = Date.now();
  return (): Promise<void> | undefined => {
    signal?.throwIfAborted();
    if (!signal || Date.now() - last < MILLISECONDS) return undefined;
    last = Date.now();
    return breathe(signal);
  };
}
