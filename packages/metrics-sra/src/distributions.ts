/** P(Z > z) for z of 0 or more, to within 1e-7 (Abramowitz and Stegun, 7.1.26). */
export function normalTail(z: number): number {
  const t = 1 / (1 + (0.3275911 * z) / Math.SQRT2);
  const coefficients = [1.061405429, -1.453152027, 1.421413741, -0.284496736, 0.254829592];
  return (
    (coefficients.reduce((total, term) => (total + term) * t, 0) * Math.exp(-(z ** 2) / 2)) / 2
  );
}

/** The z for which P(|Z| < z) is `level`. */
export function normalCritical(level: number): number {
  let [low, high] = [0, 10];
  while (high - low > 1e-9) {
    const middle = (low + high) / 2;
    if (2 * normalTail(middle) > 1 - level) low = middle;
    else high = middle;
  }
  return high;
}

/** The same for Student's t (Abramowitz and Stegun, 26.7.5), with 1 degree of freedom or more. */
export function studentCritical(level: number, freedom: number): number {
  // The series is too small below 2, where 1 degree's exact value errs on the safe side.
  if (freedom < 2) return Math.tan((Math.PI * level) / 2);
  const z = normalCritical(level);
  const terms = [
    (z ** 3 + z) / 4,
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / 96,
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / 384,
    (79 * z ** 9 + 776 * z ** 7 + 1482 * z ** 5 - 1920 * z ** 3 - 945 * z) / 92160,
  ];
  return terms.reduce((total, term, at) => total + term / freedom ** (at + 1), z);
}
