/**
 * The learner's settings, as `scripts/fit-settings.ts` prints them. They were fitted on questions
 * that `reproduce marking` does not score.
 */
export const SETTINGS = {
  // The prior: how far the grader is believed, how much more readily part marks are given, and
  // what it is worth to be like the classmates who seem right.
  trust: 0.54,
  generosity: 0.55,
  classmates: 0.35,
  leaning: 0.52,
  // Variances, in log-odds: the teacher's strictness, and slopes on the prior and on length.
  strictness: 3.6,
  slope: 0.45,
  length: 0.54,
  // A variance for each kind of likeness.
  letters: 3.2,
  closeLetters: 1.6,
  words: 1.8,
  keyWords: 3.1,
  commonLetters: 1.6,
  meaning: 2.1,
  closeMeaning: 1.8,
  stance: 1.6,
  // The inverse of a mark's curvature, and how log-odds are tempered by their variance.
  noise: 5.3,
  doubt: 0.17,
  sharpness: 1.8,
  // How far the marks on other questions count.
  sharing: 0.55,
  sharingDoubt: 2.7,
};

export type Settings = typeof SETTINGS;
