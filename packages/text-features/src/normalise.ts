const INVISIBLE: RegExp = /[\u00ad\u200b\u2060\ufeff]/g;
const ODD_SPACES: RegExp = /\s{2,}|[^\S ]/g;
const NOT_ASCII: RegExp = /[^\0-\x7f]/;

/**
 * Gives one spelling to texts that read the same: compatibility forms (NFKC), straight quotes,
 * plain hyphens and minus signs, no invisible characters, single spaces. Letter case is kept.
 *
 * @example
 * normaliseText(" It’s\u00a0−５ "); // "It's -5"
 */
export function normaliseText(text: string): string {
  return (NOT_ASCII.test(text) ? plainForms(text) : text).replace(ODD_SPACES, " ").trim();
}

function plainForms(text: string): string {
  return (
    text
      .replace(INVISIBLE, "")
      // NFKC alone would turn 10² into 102 and 1½ into 11/2.
      .replace(/[⁰¹²³⁴-⁹⁻]+/g, "^$&")
      .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
      .replace(/[‘’ʼ´]/g, "'")
      .normalize("NFKC")
      .replace(/[“”„]/g, '"')
      .replace(/[‐‑‒–−]/g, "-")
      .replace(/⁄/g, "/")
  );
}
