export { type ArchiveFormat, damagedFile } from "../archive.ts";
export { readArchive, writeArchive } from "./archive.ts";
export { writeFileAtomic } from "./atomic.ts";
export { fileError } from "./file-error.ts";
