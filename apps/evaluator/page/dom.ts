/** The element that the page's markup promises. */
export function find<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** A new element. Strings become text nodes, so nothing that a user wrote is read as markup. */
export function element(
  tag: string,
  className: string,
  ...content: (string | Node)[]
): HTMLElement {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...content);
  return made;
}

export function showMessages(kind: "busy" | "warning" | "error", texts: readonly string[]): void {
  find("#messages").replaceChildren(...texts.map((text) => element("p", `message ${kind}`, text)));
}

/** The non-blank lines of a form's field. */
export function lines(value: FormDataEntryValue | null): string[] {
  return String(value ?? "")
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
}

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
