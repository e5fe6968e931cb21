/** Where some bytes lie in a file. */
export interface Span {
  offset: number;
  length: number;
}

/** Where each entry of an uncompressed zip lies, so that it can be read in place, tensor by tensor. */
export async function indexZip(path: string): Promise<Map<string, Span>> {
  const { openPromise } = await import("yauzl");
  const zip = await openPromise(path);
  const entries = new Map<string, Span>();
  for await (const entry of zip.eachEntry()) {
    if (entry.compressionMethod !== 0) {
      throw new Error(`${entry.fileName} is compressed, which torch.save never does`);
    }
    const { fileDataStart } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    entries.set(entry.fileName, { offset: fileDataStart, length: entry.uncompressedSize });
  }
  return entries;
}
