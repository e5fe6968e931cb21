// Fits the learner's settings, for both presets at once, and prints them for src/learning/settings.ts.
// Usage: tsx packages/marking/scripts/fit-settings.ts DATA_FOLDER [CACHE_FOLDER]

import { SETTINGS, type Settings } from "../src/learning/settings.ts";
import { fitSettings } from "./fitting.ts";
import { practiceClasses } from "./practice.ts";

const ITERATIONS: number = 8;

const [data = ".", folder]: string[] = process.argv.slice(2);
const classes: Awaited<ReturnType<typeof practiceClasses>> = [
  ...(await practiceClasses(data, "fast", folder)),
  ...(await practiceClasses(data, "accurate", folder)),
];
console.log(
  fitSettings(classes, SETTINGS, Object.keys(SETTINGS) as (keyof Settings)[], ITERATIONS),
);
