/** Stands in for `src/serve/assets.ts`, which names files that only a build makes. */
export function workerUrl() {
  return new URL("source-worker.mjs", import.meta.url);
}

export function pageFileUrl(name: string) {
  return new URL(`../dist/page/${name}`, import.meta.url);
}
