export {
  type Archive,
  type ArchiveFormat,
  damagedFile,
  packArchive,
  readArchive,
  unpackArchive,
  writeArchive,
} from "./archive.ts";
export { writeFileAtomic } from "./atomic.ts";
export { fileError } from "./file-error.ts";
