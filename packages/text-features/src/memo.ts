/**
 * Remembers a function of a string, in bounded memory.
 *
 * @example
 * const analyseOnce = memoByText(analyseText, 1_000);
 */
export function memoByText<Result>(
  compute: (text: string) => Result,
  limit = 200_000,
): (text: string) => Result {
  const results = new Map<string, Result>();
  return (text: string): Result => {
    let result = results.get(text);
    if (result === undefined) {
      if (results.size >= limit) results.clear();
      result = compute(text);
      results.set(text, result);
    }
    return result;
  };
}
