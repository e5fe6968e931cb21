import { type Signal, signal } from "@preact/signals";

const partsOf = (): string[] => location.hash.split("/").slice(1).filter(Boolean);

/** The parts of the address after `#`, such as `quiz`, its id, `mark` and a question's number. */
export const route: Signal<string[]> = signal(partsOf());

addEventListener("hashchange", () => {
  route.value = partsOf();
});

export const linkTo = (...parts: (string | number)[]): string => `#/${parts.join("/")}`;

export function go(link: string): void {
  location.hash = link;
}
