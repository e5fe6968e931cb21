/** Keys hold the version of the stored form. */
const prefixOf = (quiz: string): string => `chalkmark.place.1.${quiz}.`;

/** Where the teacher was in a quiz, as this browser remembers it. */
export function recall<Place>(quiz: string, name: string): Place | undefined {
  return JSON.parse(localStorage.getItem(prefixOf(quiz) + name) ?? "null") ?? undefined;
}

export function remember(quiz: string, name: string, place: unknown): void {
  try {
    localStorage.setItem(prefixOf(quiz) + name, JSON.stringify(place));
  } catch {
    // With the browser's storage full, the place lasts as long as the tab.
  }
}

export function forgetPlaces(quiz: string): void {
  for (const key of Object.keys(localStorage))
    if (key.startsWith(prefixOf(quiz))) localStorage.removeItem(key);
}
