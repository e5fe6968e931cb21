import { readText } from "../../files/decode.ts";
import { memoryFile } from "../../files/source.ts";

/** The parts of a workbook's zip, under names that are the same in either letter case. */
export class Parts {
  readonly #file: string;
  /** By their paths in lower case. */
  readonly entries: Map<string, [path: string, bytes: Uint8Array]>;

  constructor(file: string, entries: Map<string, Uint8Array>) {
    this.#file = file;
    this.entries = new Map([...entries].map((entry) => [entry[0].toLowerCase(), entry]));
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  text(path: string, signal?: AbortSignal): Promise<string> {
    const [, bytes = new Uint8Array()] = this.entries.get(path.toLowerCase()) ?? [];
    return readText(memoryFile(`${this.#file}/${path}`, bytes), { encoding: "utf-8", signal });
  }

  async change(path: string, edit: (xml: string) => string): Promise<void> {
    const [name = path] = this.entries.get(path.toLowerCase()) ?? [];
    this.entries.set(path.toLowerCase(), [name, Buffer.from(edit(await this.text(path)))]);
  }
}
