export { type Calculation, findCalculations } from "./calculations.ts";
export { compareValues, isValue } from "./compare.ts";
export { type FoundNumber, findNumbers } from "./numbers.ts";
export { isSlip } from "./slips.ts";
export { AnswerValuesError, sameNumber } from "./tolerance.ts";
export type { CompareOptions, Fault, Tolerance, ValueComparison, ValueKind } from "./types.ts";
