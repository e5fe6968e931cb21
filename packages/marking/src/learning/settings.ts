/**
 * The learner's settings, as `scripts/fit-settings.ts` prints them. They were fitted on questions
 * that `reproduce marking` does not score.
 */
export const SETTINGS = {
  // The prior: how far the grader is believed, how much more readily part marks are given, and
  // what it is worth to be like the classmates who seem right.
  trust: 0.62,
  generosity: 0.75,
  classmates: 0.6,
  // Variances, in log-odds: the teacher's strictness, and slopes on the prior and on length.
  strictness: 1.56,
  slope: 0.49,
  length: 0.52,
  // A variance for each kind of likeness.
  letters: 3.45,
  closeLetters: 2.26,
  words: 2,
  keyWords: 3.67,
  meaning: 2,
  closeMeaning: 2,
  stance: 1.24,
  // The inverse of a mark's curvature, and how log-odds are tempered by their variance.
  noise: 4.8,
  doubt: 0.21,
  sharpness: 2.3,
  // How far the marks on other questions count.
  sharing: 0.5,
  sharingDoubt: 3,
};

export type Settings = typeof SETTINGS;
