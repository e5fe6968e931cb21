/** An object with only these fields, so that a reply holds nothing that its schema does not name. */
export function pickFields<From, Key extends keyof From>(
  from: From,
  ...keys: Key[]
): Pick<From, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>;
}
