import { fileURLToPath } from "node:url";

/** The path of a file in the repository's `examples/`. */
export function example(name: string) {
  return fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
}
