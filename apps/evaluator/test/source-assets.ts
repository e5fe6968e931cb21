/** Stands in for `src/serve/assets.ts`, which names files that only a build makes. */
export function workerUrl() {
  return new URL("source-worker.mjs", import.meta.url);
}

export function pageFileUrl(name: string) {
  const folder = name.endsWith(".js") ? "../node_modules/.cache/page" : "../page/public";
  return new URL(`${folder}/${name}`, import.meta.url);
}
