const SIGNS: ReadonlyMap<string, string> = new Map(
  `times:* cdot:* div:÷ pm:± le:≤ leq:≤ ge:≥ geq:≥ ne:≠ neq:≠ lt:< gt:> approx:≈ mu:μ Omega:Ω pi:π
  theta:θ degree:° circ:° to:→ rightarrow:→ longrightarrow:→ rightleftharpoons:→ pounds:£ left:
  right: displaystyle: quad: dfrac:\\frac tfrac:\\frac`
    .split(/\s+/)
    .map((pair) => pair.split(":") as [string, string]),
);

/**
 * One spelling for what differs only in typesetting: Unicode's variants, and LaTeX's delimiters,
 * fonts, spaces and signs. LaTeX that gives structure, such as `\sqrt`, stays.
 */
export function tidy(text: string): string {
  return plainSigns(/[\\${]/.test(text) ? withoutMarkup(text.trim()) : text)
    .replace(/\s+/g, " ")
    .replace(/(?<=thousand|illion), (?=\w+ hundred)/gi, " ")
    .replace(/\+\/-/g, "±")
    .replace(/<?(?:-+|=+)>|[⟶⇌⇄↔⇒➔]/g, "→")
    .replace(/^([1-7])([-+])$/, "$2$1") // An ion's charge.
    .replace(/<=/g, "≤")
    .replace(/>=/g, "≥")
    .replace(/(?<=[\w)]) ?\*\* ?(?=[\d(-])/g, "^")
    .replace(/(?<=\d|\b[a-z]) factorial\b/gi, "!")
    .trim()
    .replace(/(?<![.\s])(?:\.|\.\.\.|(?<![\d)]|\b[a-z])!{1,9}| \.)$/, "");
}

function withoutMarkup(text: string): string {
  return text
    .replace(/^\$\$?([^$]+)\$\$?(?=[^$]*$)(?!\d)/, "$1")
    .replace(/\\[()[\]]/g, "")
    .replace(/\\[,;:! ]/g, " ")
    .replace(/\\([%$])|\{(,)\}/g, "$1$2")
    .replace(/\^\{?\\circ\}?/g, "°")
    .replace(/\\([a-zA-Z]+)/g, (command, name) => SIGNS.get(name) ?? command)
    .replace(/([_^])\{ ?(-?\d+) ?\}/g, "$1$2")
    .replace(/\\(?:text\w*|math\w+|ce|boxed|operatorname)\{((?:[^{}]|\{[^{}]*\})*)\}/g, "$1")
    .replace(/(\d?) ?\\frac(?:\{(-?\d+)\}\{(\d+)\}|(\d)(\d))(?![\d^])/g, simpleFraction)
    .replace(/μ (?=\w)/g, "μ");
}

function simpleFraction(_: string, whole: string, ...parts: string[]): string {
  return `${whole} ${parts[0] ?? parts[2]}/${parts[1] ?? parts[3]}`;
}

function plainSigns(text: string): string {
  if (!/[^\0-\x7f]/.test(text)) return text;
  return (
    text
      .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
      // NFKC alone would turn 10² into 102, 1½ into 11/2 and º into o.
      .replace(/[⁰¹²³⁴-⁻]+/g, "^$&")
      .replace(/[₀-₉]+/g, "_$&")
      .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
      .replace(/[º˚]/g, "°")
      .replace(/[‘’ʼ´′]/g, "'")
      .normalize("NFKC")
      .replace(/(?![0-9])\p{Nd}/gu, digitValue)
      .replace(/^[零〇一二两三四五六七八九十百千万]+(?=\p{sc=Han}?$)/u, hanValue)
      .replace(/[٫٬♯♭。]/g, (sign) => ".,#b."["٫٬♯♭。".indexOf(sign)])
      .replace(/[‐‑‒–−]/g, "-")
      .replace(/[⁄∕]/g, "/")
      .replace(/[×·⋅∙✕]/g, "*")
  );
}

/** Unicode keeps each script's digits in one run, from zero to nine. */
function digitValue(digit: string): string {
  const code = digit.codePointAt(0) as number;
  let zero = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((code - zero) % 10);
}

/** Chinese and Japanese numerals: 十二 is 12, and 一九四九 is 1949. */
function hanValue(numeral: string, _: number, text: string): string {
  // In 一般 or 三国, a lone numeral is part of a word.
  if (numeral.length === 1 && text.length > 1 && !/[个個]$/.test(text)) return numeral;
  let [total, group, digits] = [0, 0, 0];
  for (const sign of numeral.replace("〇", "零").replace("两", "二")) {
    const power = "十百千万".indexOf(sign) + 1;
    if (power === 0) digits = 10 * digits + Math.max(0, "零一二三四五六七八九".indexOf(sign));
    else if (power < 4) [group, digits] = [group + (digits || 1) * 10 ** power, 0];
    else [total, group, digits] = [(group + digits || 1) * 1e4, 0, 0];
  }
  return String(total + group + digits);
}

/** Whether the question already holds this very text, so that repeating it answers nothing. */
export function isCopied(given: string, question: string): boolean {
  const pattern = [...given.replaceAll(" ", "")]
    .map((sign) =>
      sign.replace(/[^\p{L}\d]/u, (other) => `\\u{${other.codePointAt(0)?.toString(16)}}`),
    )
    .join(" ?");
  return new RegExp(`(?<![\\w.,/^])${pattern}(?![\\w/^]|[.,]\\d)`, "u").test(question);
}
