/** Where the build puts the models' thread: beside the bundle that this file becomes part of. */
export function workerUrl(): URL {
  return new URL("./serve-worker.js", import.meta.url);
}

/** Where the build puts one of the page's files. */
export function pageFileUrl(name: string): URL {
  return new URL(`./page/${name}`, import.meta.url);
}
