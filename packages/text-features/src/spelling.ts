/** Whether one word could be a slip for the other: one edit apart, or long and alike in sound. */
export function isMisspelling(first: string, second: string): boolean {
  const shorter = Math.min(first.length, second.length);
  if (shorter < 4 || first[0] !== second[0] || Math.abs(first.length - second.length) > 2) {
    return false;
  }
  let start = 0;
  while (start < shorter && first[start] === second[start]) start++;
  let end = 0;
  while (end < shorter - start && first.at(-1 - end) === second.at(-1 - end)) end++;
  const [one, other] = [first, second].map((word) => word.slice(start, word.length - end));
  if (one.length === 2 && other === one[1] + one[0]) return true;
  if (one.length + other.length === 1) return true;
  // Short words that differ in a letter are usually both real: Iran and Iraq, mass and mast.
  if (one.length === 1 && other.length === 1) return shorter >= 6;
  return shorter >= 7 && skeleton(first) === skeleton(second);
}

function skeleton(word: string): string {
  return word
    .replaceAll("ph", "f")
    .replace(/[aeiouy]+/g, "a")
    .replace(/[ckszq]+/g, "c")
    .replace(/(.)\1/g, "$1");
}
