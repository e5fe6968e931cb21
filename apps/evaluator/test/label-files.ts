import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "@chalkmark/internal/test";

/** Writes files into a scratch folder, and gives a function from a name to its path. */
export function withFiles(files: Record<string, string | Uint8Array | object>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
  return (name: string) => join(folder, name);
}

export function lines(...rows: string[]) {
  return `${rows.join("\n")}\n`;
}
