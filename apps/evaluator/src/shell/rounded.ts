/** A probability or a mark as a file holds it. */
export function rounded(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}
