/** Distinct keys in order of first appearance, and each row's index among them. */
export interface Encoded<Key> {
  keys: Key[];
  codes: Int32Array;
}

/** Rows sorted by key: key `k` owns `rows` from `starts[k]` up to `starts[k + 1]`, in order. */
export interface GroupedRows<Key> {
  keys: Key[];
  starts: Int32Array;
  rows: Int32Array;
}

export function encodeKeys<Key>(column: ArrayLike<Key>): Encoded<Key> {
  const codeOf = new Map<Key, number>();
  const codes = new Int32Array(column.length);
  for (let row = 0; row < column.length; row++) {
    const key = column[row];
    // The rows of a group usually lie together, which saves the look-up.
    let code = row > 0 && key === column[row - 1] ? codes[row - 1] : codeOf.get(key);
    if (code === undefined) {
      code = codeOf.size;
      codeOf.set(key, code);
    }
    codes[row] = code;
  }
  return { keys: [...codeOf.keys()], codes };
}

/** `indicesByKey` without an array for each key, for when there are very many. */
export function groupRows<Key>(column: ArrayLike<Key>): GroupedRows<Key> {
  const { keys, codes } = encodeKeys(column);
  const starts = new Int32Array(keys.length + 1);
  for (let row = 0; row < codes.length; row++) starts[codes[row] + 1]++;
  for (let code = 0; code < keys.length; code++) starts[code + 1] += starts[code];
  const next = starts.slice();
  const rows = new Int32Array(codes.length);
  for (let row = 0; row < codes.length; row++) rows[next[codes[row]]++] = row;
  return { keys, starts, rows };
}
