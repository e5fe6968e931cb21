export {
  coverageChart,
  mistakesTable,
  type RowDetails,
  sharesChart,
} from "./blocks.ts";
export { predictionSection } from "./prediction-section.ts";
export type * from "./types.ts";
export { writeReport } from "./write.ts";
