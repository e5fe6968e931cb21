import { COUNT, MARKS } from "./counts.ts";

/** Exam boards write a mark beside what earns it: M for the method, A for accuracy, and so on. */
const CODE: RegExp =
  /(?:^|(?<=[\s;,(]))[MABPC]([1-6])(?: ?(?:ft|dep)\b(?! on))?(?::| for)? (?=\S)(?!(?:is )?dep)/gm;
const CODE_AFTER: RegExp = /(?<=\S)[ \t][([]?[MABPC]([1-3])(?: ?(?:ft|dep))?[)\]]?(?=\t|$)/gm;
const TICK: RegExp = / ?[✓✔√]\uFE0F?(?=[\s;,.]*(?:$|\n|\t)| \p{L}{2}|[;,] )/gu;
/** Assessment objectives and places in a syllabus. */
const SYLLABUS: RegExp =
  /[([] ?(?:AO ?\d|spec\b)[^()[\]]{0,40}[)\]]|\bAO ?\d[a-c]?(?:[./]\d\w?)?(?: ?[=–-] ?\d+(?: marks?)?(?![\w-]))?(?: \([\w ]+\))?:?|\bspec(?:\.| ref\.?)? \d[\d.]*|(?<=^|AO\d )\d(?:\.\d{1,2}){2,}$/g;

const REWRITINGS: readonly (readonly [RegExp, string])[] = [
  // What the student should do, said before the answer itself.
  [
    /^(?:(?:(?:the )?(?:students?|pupils?|candidates?|answers?|responses?|they) )?(?:must|should|needs? to) (?:mention|say|state|include|name|explain|identify|refer to)(?: that)?:? |(?:correct |model |expected )?answer: |awrt |look for:? )(?=\S)/i,
    "",
  ],
  // How it must be written, said after it.
  [
    /(?<=\S) \((?:must (?:be|have|use)(?! in\b| both)|case[- ]sensitive|capital letters?|spelling)\b[^()]*\)/gi,
    "",
  ],
  [
    /(?<=[(,;] ?|\. )([^(),;.]{1,40}?) (?:alone |on its own )?(?:is|are) (?:also )?(?:fine|ok|okay|acceptable|accepted|allowed)(?=[).;]|$)/gi,
    "accept $1",
  ],
  [
    /^([^(),;.]{1,60}?) (?:alone |on its own )?is (?:insufficient|not enough|too vague)\.?$/i,
    "ignore $1",
  ],
  [
    /(?<=\p{L}{2}\)?)(?:\. Not| NOT) (?=\p{Ll}+(?: \p{Ll}+)?\.?$)(?<!\b(?:is|are|do|does|did|was|will|can) NOT )/u,
    "; do not accept ",
  ],
  [/(?<=\S) [-–—] not (\S+(?: \S+)?)(?<!!)!*$/i, "; do not accept $1"],
  [
    /^(?:(?:unacceptable|incorrect|wrong) (?:answers?|responses?)|not acceptable|common misconceptions?): (?=\S)/i,
    "do not accept ",
  ],
  [
    /^(?:an? |any )?(?:answer|value) (?:with)?in the range (?:of )?(-?[\d.]+) ?(?:[-–]|to) ?(?=-?\d)/i,
    "$1 to ",
  ],
  [/(?<=[([]|; )A: /g, "accept "],
  [/^(?:NB|N\.B\.|Note)[:.]? (?=\p{L})|^0\d\.\d+ |(?<=\S) for (?:MP|M)\d\.?$/u, ""],
  [/(?<=[([]|; )R: |(?<=^|; )R[.:]? (?=\p{L}{3})(?!is\b|and\b)/gu, "do not accept "],
  [/^(?:NE[.:]?|I[.:]) (?=\p{Ll})/u, "ignore "],
  [/(,[^,]+?),? etc\b\.?/i, "$1"],
  // "30 J (2 marks). Allow 1 mark for 10 x 3", and "5 N - 1 mark for the unit".
  [
    /^(.+?)(?: \(\d marks\))?(?:[.;,] (?:allow|award|give) | [-–—] )(?=\S+ marks? for (?!each))/i,
    "$1; ",
  ],
  [new RegExp(`(${COUNT} ${MARKS}) (?:is|are) (?:earned|awarded|given) for\\b`, "gi"), "$1 for"],
  [
    new RegExp(
      `^(?:\\+|\\[(?=\\d\\]))(${COUNT})\\]?(?: ${MARKS})?:? (?:for |if )?(?=\\p{L})`,
      "iu",
    ),
    "$1 mark for ",
  ],
  [new RegExp(`^\\p{L}+: (?=${COUNT} ${MARKS} for )`, "iu"), ""],
  // "Claim (1 pt): it is a mammal".
  [
    new RegExp(`^([\\p{L} ]{1,30}) [(\\[](${COUNT})(?: ?${MARKS})?[)\\]] ?[:–-] (.+?)\\.?$`, "iu"),
    "{$1} $3 ($2 mark)",
  ],
];

/** Takes off the markup of Markdown and HTML, which pasting brings along. */
export function withoutMarkup(text: string): string {
  return text
    .replace(/\*\*(?=\S)([^*\n]+)\*\*|<\/?(?:b|i|u|p|em|strong|ul|ol)>/g, "$1")
    .replace(/^ *(?:#{1,4} |> )/gm, "")
    .replace(/\\[()]|\$(?=[^$\n]*[\\^=][^$\n]*\$)([^$\n]*)\$/g, "$1")
    .replace(/\\text\{([^{}]*)\}/g, "$1")
    .replace(/\\times\b/g, "×");
}

/** Gives a function that puts each line of a scheme into the few forms that the grammar knows. */
export function shorthandOf(scheme: string): (line: string) => string {
  const codes = scheme.match(CODE)?.map((code) => code.slice(0, 2)) ?? [];
  const hasCodes =
    /(?:^|\n|\t)[MBPC]\d/.test(scheme) && (codes.length > 1 || /\d for /.test(scheme));
  // Some boards number their points M1, M2 and M3.
  const areNumbers = codes.includes("M2") && codes.every((code) => code.startsWith("M"));
  const hasCodesAfter =
    (scheme.match(CODE_AFTER)?.length ?? 0) > 1 && /[ \t][([]?[MB]1/.test(scheme);
  const hasTicks = (scheme.match(TICK)?.length ?? 0) > 1;
  // Marks before their points, where they cannot be counting them.
  const isPrefixed = /^\(1\).*\(1\)/s.test(scheme) && !scheme.includes("(2)");
  const hasBareMarks = (scheme.match(/[^=\s<>+×*/-] 1$/gmu)?.length ?? 0) > 1;
  const hasSemicolons = / ;$/m.test(scheme);
  const hasLetters = /^B[.:] /m.test(scheme);
  return (typed: string): string => {
    let line = (/\bAO ?\d|\bspec\b/.test(scheme) ? typed.replace(SYLLABUS, " ") : typed)
      .replace(/ {2,}/g, " ")
      .trim();
    if (hasCodes)
      line = line
        .replace(CODE, (code: string, marks: string, at: number) =>
          /\b(?:on|if|for|with|from) $/.test(line.slice(0, at))
            ? code
            : `; ${areNumbers ? 1 : marks} mark for `,
        )
        .replace("(; ", "(");
    else if (hasCodesAfter)
      line = line.replace(/^[MABPC](\d)\w*$/, "$1").replace(CODE_AFTER, " ($1)");
    if (hasTicks) line = line.replace(TICK, " (1)");
    if (isPrefixed) line = line.replaceAll("(1) ", "; 1 mark for ");
    if (hasBareMarks) line = line.replace(/(?<=\S) 1$/, " (1)");
    if (hasSemicolons && !line.includes(";"))
      line = line.replace(/^A (?=\p{Ll})/u, "accept ").replace(/^I (?=\p{Ll})/u, "ignore ");
    if (!hasLetters && scheme.includes("\n")) line = line.replace(/^A[.:] (?=\p{L})/u, "accept ");
    return REWRITINGS.reduce((now, [from, to]) => now.replace(from, to), line).replace(/^; /, "");
  };
}
