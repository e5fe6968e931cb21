// The one client for the model hub and the corpora. A package that imports it must depend on undici.
export { hasChecksum } from "./checksum.ts";
export { type Connection, DownloadError, head } from "./connection.ts";
export { download } from "./download.ts";
