import { find } from "./dom.ts";

/** A place to drop or choose one file. */
export class DropZone {
  file: File | undefined;
  readonly #name: HTMLElement;
  readonly #prompt: string;
  readonly #onFile: () => void;

  constructor(selector: string, onFile: () => void) {
    const zone = find(selector);
    const input = find<HTMLInputElement>("input", zone);
    this.#name = find("strong", zone);
    this.#prompt = this.#name.textContent ?? "";
    this.#onFile = onFile;
    input.addEventListener("change", () => {
      this.take(input.files?.[0]);
      // Without this, choosing the same file again after editing it would fire no event.
      input.value = "";
    });
    zone.addEventListener("dragover", () => zone.classList.add("over"));
    zone.addEventListener("dragleave", () => zone.classList.remove("over"));
    zone.addEventListener("drop", (event) => {
      event.preventDefault();
      event.stopPropagation();
      zone.classList.remove("over");
      this.take(event.dataTransfer?.files[0]);
    });
  }

  take(file: File | undefined): void {
    if (!file) return;
    this.file = file;
    this.#name.textContent = file.name;
    this.#onFile();
  }

  clear(): void {
    this.file = undefined;
    this.#name.textContent = this.#prompt;
  }
}
