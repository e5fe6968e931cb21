import type { Scheme } from "./types.ts";

export async function writeScheme(scheme: Scheme): Promise<string> {
  return JSON.stringify(scheme);
}
