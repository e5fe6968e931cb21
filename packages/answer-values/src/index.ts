export { type Calculation, findCalculations } from "./calculations.ts";
export { isCode, signsOf } from "./code.ts";
export { compareValues, isValue } from "./compare.ts";
export { readNumber, type Spelled } from "./number-words.ts";
export { type FoundNumber, findNumbers } from "./numbers.ts";
export { isSlip, looksMisspelt } from "./slips.ts";
export { withSubstancesOf } from "./substances.ts";
export { AnswerValuesError, sameNumber } from "./tolerance.ts";
export type { CompareOptions, Fault, Tolerance, ValueComparison, ValueKind } from "./types.ts";
