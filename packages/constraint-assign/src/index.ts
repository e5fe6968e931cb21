export { type AssignMethod, type AssignOptions, assign } from "./assign.ts";
export { AssignmentError, type AssignmentErrorCode } from "./errors.ts";
export {
  MAX_MARGINAL_CLASSES,
  type MarginalOptions,
  marginals,
  type Partition,
  partition,
} from "./marginals.ts";
export type { Constraints, GroupKey } from "./problem.ts";
