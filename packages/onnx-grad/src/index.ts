export type { DataType } from "./data.ts";
export { chooseDevice, type DeviceChoice, type RuntimeOptions } from "./device.ts";
export { deviceMemory } from "./device-memory.ts";
export { OnnxGradError, type OnnxGradErrorCode } from "./errors.ts";
export { type ExportOptions, exportOnnx } from "./export.ts";
export type { Feed, Feeds, Output } from "./feeds.ts";
export { gradients } from "./gradients.ts";
export { type GradientRule, Graph, type Operand, type Parameter, type Tensor } from "./graph.ts";
export { gelu, logSoftmax, relu, sigmoid, silu, softmax, tanh } from "./ops/activations.ts";
export {
  abs,
  add,
  cast,
  clamp,
  div,
  equal,
  exp,
  greater,
  less,
  log,
  mul,
  neg,
  pow,
  sqrt,
  sub,
  where,
} from "./ops/arithmetic.ts";
export { expand } from "./ops/broadcast.ts";
export { type CrossEntropyOptions, crossEntropy } from "./ops/cross-entropy.ts";
export { dropout } from "./ops/dropout.ts";
export {
  type EightBitMatrix,
  type EightBitUse,
  gather8Bit,
  linear8Bit,
  quantize8Bit,
} from "./ops/eight-bit.ts";
export { type FourBitWeight, fourBitParameter, linear4Bit } from "./ops/four-bit.ts";
export { arange, gather, gatherElements } from "./ops/gather.ts";
export { linear, type MatmulOptions, matmul } from "./ops/matmul.ts";
export { layerNorm, rmsNorm } from "./ops/norm.ts";
export { type OperatorOptions, operator, stopGradient, withGradient } from "./ops/operator.ts";
export {
  type Packing,
  pack,
  packHeads,
  packingFeeds,
  packingInputs,
  unpack,
  unpackHeads,
} from "./ops/packing.ts";
export {
  type FourBitLevels,
  type FourBitMatrix,
  type QuantizeOptions,
  quantize4Bit,
} from "./ops/quantize.ts";
export { type Axes, max, mean, type ReduceOptions, sum } from "./ops/reduce.ts";
export { reshape, transpose, unsqueeze } from "./ops/reshape.ts";
export { concat, pad, slice } from "./ops/slice.ts";
export type { Weights } from "./plan.ts";
export { type Device, disableTelemetry } from "./runtime.ts";
export { cosine, type OneCycleOptions, oneCycle, oneCycleMomentum } from "./schedules.ts";
export { createSession, openSession, type Session, type SessionOptions } from "./session.ts";
export type { Dim, Shape } from "./shape.ts";
export type { AdamWOptions, ParameterGroup } from "./train/settings.ts";
export type { ParameterState, TrainerState } from "./train/state.ts";
export {
  createTrainer,
  type StepOptions,
  type StepResult,
  type Trainer,
  type TrainerOptions,
} from "./train/trainer.ts";
