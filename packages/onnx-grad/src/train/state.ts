import { OnnxGradError } from "../errors.ts";
import type { Slot } from "./settings.ts";

/** A trained parameter's values and AdamW's two moments for it. */
export interface ParameterState {
  name: string;
  values: Float32Array;
  firstMoment: Float32Array;
  secondMoment: Float32Array;
}

/** All that a trainer needs, beside its options, to carry on exactly. Plain data. */
export interface TrainerState {
  /** How many steps have been taken. */
  step: number;
  parameters: ParameterState[];
}

export const PARTS = ["values", "firstMoment", "secondMoment"] as const;
export type Part = (typeof PARTS)[number];

/** The state to start from, in the order of `slots`. Its arrays may be the caller's. */
export function startingState(slots: readonly Slot[], saved?: TrainerState): TrainerState {
  if (!saved) return { step: 0, parameters: slots.map(freshState) };
  if (!(Number.isInteger(saved.step) && saved.step >= 0 && Array.isArray(saved.parameters))) {
    throw stateError("state", "it has no step count or no list of parameters");
  }
  const unused = new Map(saved.parameters.map((state) => [state?.name, state]));
  const parameters = slots.map(({ name, parameter }) => {
    const state = unused.get(name);
    const { length } = parameter.origin.data;
    if (!state) throw stateError(name, `it lacks "${name}"`);
    if (
      !PARTS.every((part) => state[part] instanceof Float32Array && state[part].length === length)
    ) {
      throw stateError(name, `"${name}" should have ${length} values and as many of each moment`);
    }
    unused.delete(name);
    return state;
  });
  for (const name of unused.keys())
    throw stateError(name, `it holds "${name}", which is not trained`);
  return { step: saved.step, parameters };
}

export function copyOf({ step, parameters }: TrainerState): TrainerState {
  const copies = parameters.map(({ name, values, firstMoment, secondMoment }) => ({
    name,
    values: values.slice(),
    firstMoment: firstMoment.slice(),
    secondMoment: secondMoment.slice(),
  }));
  return { step, parameters: copies };
}

function freshState({ name, parameter }: Slot): ParameterState {
  const values = parameter.origin.data as Float32Array;
  return {
    name,
    values,
    firstMoment: new Float32Array(values.length),
    secondMoment: new Float32Array(values.length),
  };
}

function stateError(subject: string, reason: string): OnnxGradError {
  return new OnnxGradError(
    "bad-state",
    subject,
    `The saved state does not fit this model: ${reason}.`,
  );
}
