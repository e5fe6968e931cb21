import { fold } from "../text.ts";

/** MRBench's annotation keys, with the name that each dimension has here. */
const KNOWN: readonly (readonly [key: string, dimension: string])[] = [
  ["Mistake_Identification", "mistake-identification"],
  ["Mistake_Location", "mistake-location"],
  ["Providing_Guidance", "providing-guidance"],
  ["Actionability", "actionability"],
  ["Tutor_Identification", "identity"],
  ["Revealing_of_the_Answer", "revealing-of-the-answer"],
  ["Coherence", "coherence"],
  ["Tutor_Tone", "tutor-tone"],
  ["humanlikeness", "humanlikeness"],
];

const BY_SPELLING: ReadonlyMap<string, (typeof KNOWN)[number]> = new Map(
  KNOWN.flatMap((entry) => entry.map((spelling) => [fold(spelling), entry] as const)),
);

/**
 * MRBench's dimensions, as `dimensionName` gives them.
 *
 * @example
 * DIMENSIONS.includes(dimensionName("Tutor_Tone")); // true
 */
export const DIMENSIONS: readonly string[] = KNOWN.map(([, dimension]) => dimension);

export function isKnownDimension(name: string): boolean {
  return BY_SPELLING.has(fold(name));
}

/**
 * The name of a dimension in `TutorResponse.labels`, from any spelling of it.
 *
 * @example
 * dimensionName("Mistake_Location"); // "mistake-location"
 * dimensionName("Tutor_Identification"); // "identity"
 */
export function dimensionName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu);
  return BY_SPELLING.get(fold(name))?.[1] ?? words?.join("-") ?? name;
}

/** The key of a dimension in MRBench's `annotation` objects. */
export function annotationKey(dimension: string): string {
  return BY_SPELLING.get(fold(dimension))?.[0] ?? dimension;
}
