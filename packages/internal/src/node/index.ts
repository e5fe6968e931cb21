export type { ArchiveFormat } from "../archive.ts";
export { readArchive, writeArchive } from "./archive.ts";
export { isDead, watchWrites, writeFileAtomic } from "./atomic.ts";
export { fileError } from "./file-error.ts";
export { realLocation } from "./real-location.ts";
