import { messageOf } from "@chalkmark/internal";
import type * as Ort from "onnxruntime-node";

/*
 * The Node binding has the runtime write into arrays that it is given, and then copies every output
 * to a new array all the same. For a step's gradients that is tens of megabytes, which make V8 mark
 * its whole heap at every step: a quarter of a small model's training time.
 *
 * The binding copies outputs in the model's order, and gives up at one that is not a tensor. So the
 * model's first output is an empty sequence, and a run that asks for it ends with the arrays filled
 * and nothing copied. On any other outcome we run in the usual way, then and from then on.
 */

/** The name of the empty sequence. */
export const STOP = "%stop";
const STOPPED: RegExp = /Non tensor type/;

type Named = Record<string, Ort.Tensor>;

/** Computes float32 outputs of known shapes into `targets`. */
export type Fill = (feeds: Named, targets: Named) => Promise<void>;

export function fillerOf(session: Pick<Ort.InferenceSession, "run">): Fill {
  let stops = true;
  return async (feeds: Named, targets: Named): Promise<void> => {
    const arrays = Object.values(targets).map(({ data }) => data as Float32Array);
    if (stops) {
      for (const array of arrays) array[0] = Number.NaN;
      const outcome = await session
        .run(feeds, { [STOP]: null, ...targets })
        .then(() => "", messageOf);
      if (STOPPED.test(outcome) && !arrays.some(([first]) => Number.isNaN(first))) return;
    }
    const copies = await session.run(feeds, Object.keys(targets));
    for (const [at, name] of Object.keys(targets).entries()) {
      arrays[at].set(copies[name].data as Float32Array);
    }
    // A bad feed has thrown by now, and a NaN may be the model's own.
    stops &&= arrays.some(([first]) => Number.isNaN(first));
  };
}
