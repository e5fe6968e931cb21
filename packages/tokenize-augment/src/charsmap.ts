/*
 * SentencePiece's compiled normalisation table. @huggingface/tokenizers replaces it by NFKC, which
 * gives other ids than Python for some characters and is wrong for any custom table.
 *
 *   trie size (uint32 LE) | double-array trie over UTF-8 bytes | replacements, each ending in NUL
 */

/** Only these can be graphemes of several characters. Bounded, as segmenting is quadratic. */
const CLUSTERS_OR_ASCII = /(\r\n|[\0-\x7f]?[^\0-\x7f]{1,256})|[^!-~ ]/gu;
/** Python's `tokenizers` looks a grapheme up whole only if it has fewer bytes than this. */
const WHOLE_GRAPHEME_BYTES = 6;

/** The normaliser that a table describes, applied as Python's `tokenizers` applies it. */
export function charsmapNormalizer(table: Buffer): (text: string) => string {
  if (table.length === 0) return (text: string): string => text;
  const trieEnd = 4 + table.readUInt32LE(0);
  if (trieEnd < 8 || trieEnd > table.length)
    throw new Error("its normalisation table is cut short");
  const unitAt = (node: number): number =>
    8 + 4 * node <= trieEnd ? table.readUInt32LE(4 + 4 * node) : 0;
  const offsetOf = (unit: number): number => (unit >>> 10) << ((unit & 0x200) >>> 6);

  /** The replacement of the shortest prefix that has one. */
  const lookUp = (text: string): string | undefined => {
    let node = offsetOf(unitAt(0));
    for (const byte of Buffer.from(text)) {
      node ^= byte;
      const unit = unitAt(node);
      if (byte === 0 || (unit & 0x800000ff) !== byte) return undefined;
      node ^= offsetOf(unit);
      if (unit & 0x100) {
        const start = trieEnd + (unitAt(node) & 0x7fffffff);
        return table.toString("utf8", start, table.indexOf(0, start));
      }
    }
    return undefined;
  };
  const byCharacter = (text: string): string =>
    Array.from(text, (character) => lookUp(character) ?? character).join("");
  const byGrapheme = ({ segment }: { segment: string }): string =>
    (Buffer.byteLength(segment) < WHOLE_GRAPHEME_BYTES ? lookUp(segment) : undefined) ??
    byCharacter(segment);

  const graphemes = new Intl.Segmenter("en", { granularity: "grapheme" });
  const printable = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const changesPrintable = byCharacter(printable) !== printable;
  const pattern = changesPrintable
    ? new RegExp(`${CLUSTERS_OR_ASCII.source}|[ -~]`, "gu")
    : CLUSTERS_OR_ASCII;
  return (text: string): string =>
    text.replace(pattern, (match: string, cluster?: string) =>
      cluster ? Array.from(graphemes.segment(cluster), byGrapheme).join("") : byCharacter(match),
    );
}
