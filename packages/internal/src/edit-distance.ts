/** What each edit costs. By default each costs 1, and keeping an equal item costs nothing. */
export interface EditCosts {
  substitute?: (from: string, to: string) => number;
  insert?: (item: string) => number;
  remove?: (item: string) => number;
}

/**
 * The least cost of turning one string, or list of words, into another (Levenshtein's distance).
 *
 * @example
 * editDistance("kitten", "sitting"); // 3
 * editDistance(["a", "closed", "path"], ["a", "path"], { remove: () => 0.5 }); // 0.5
 */
export function editDistance(
  from: Iterable<string>,
  to: Iterable<string>,
  costs: EditCosts = {},
): number {
  const { substitute = one, insert = one, remove = one } = costs;
  const target = [...to];
  const insertions = target.map((item) => insert(item));
  const row = [0]; // The cost of reaching each prefix of the target.
  for (const [at, cost] of insertions.entries()) row.push(row[at] + cost);
  for (const item of from) {
    const removal = remove(item);
    let diagonal = row[0];
    row[0] += removal;
    for (let at = 0; at < target.length; at++) {
      const replaced = diagonal + (item === target[at] ? 0 : substitute(item, target[at]));
      diagonal = row[at + 1];
      row[at + 1] = Math.min(replaced, diagonal + removal, row[at] + insertions[at]);
    }
  }
  return row[target.length];
}

function one(): number {
  return 1;
}
