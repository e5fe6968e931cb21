/** `1 answer`, `1,200 answers`. */
export function counted(count: number, noun: string, plural: string = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}

/** The first few of some values, for a message. Texts are quoted and shortened. */
export function listOf(values: Iterable<unknown>): string {
  const all = [...values];
  const shown = all
    .slice(0, 10)
    .map((value) =>
      typeof value === "string" ? JSON.stringify(value.slice(0, 60)) : String(value),
    );
  return shown.join(", ") + (all.length > 10 ? ` and ${all.length - 10} more` : "");
}
