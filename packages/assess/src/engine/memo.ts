/**
 * Remembers `compute` for each input object while that object lives. Folds share their input
 * objects, so a text's features are computed once for all folds, and nothing outlives the rows.
 */
export function memoByInput<Input extends object, Result>(
  compute: (input: Input) => Result,
): (input: Input) => Result {
  const results = new WeakMap<Input, Result>();
  return (input: Input): Result => {
    const known = results.get(input);
    if (known !== undefined || results.has(input)) return known as Result;
    const result = compute(input);
    results.set(input, result);
    return result;
  };
}
