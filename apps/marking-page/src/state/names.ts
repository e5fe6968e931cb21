import { type Signal, signal } from "@preact/signals";
import type { Quiz } from "../api.ts";

const KEY: string = "chalkmark.hide-names";

export const areNamesHidden: Signal<boolean> = signal(localStorage.getItem(KEY) === "true");

export function toggleNames(): void {
  areNamesHidden.value = !areNamesHidden.value;
  localStorage.setItem(KEY, String(areNamesHidden.value));
}

export function nameOf({ students }: Quiz, student: number | undefined): string {
  if (student === undefined || !students[student]) return "";
  const { name, attempt } = students[student];
  const shown = areNamesHidden.value ? `Student ${student + 1}` : name;
  return attempt === undefined ? shown : `${shown}, attempt ${attempt}`;
}
