/** Exam boards write a mark before what earns it: M for the method, A for accuracy, B for either. */
const CODE: RegExp = /(?:^|(?<=[\s;,]))[MAB]([1-3])(?::| for)? (?=\S)/g;
const TICK: RegExp = / ?[✓✔√]\uFE0F?(?=[\s;,.]*(?:$|\n)| \p{L}{2}|[;,] )/gu;

const REWRITINGS: readonly (readonly [RegExp, string])[] = [
  // What the student should do, said before the answer itself.
  [
    /^(?:(?:(?:the )?(?:students?|pupils?|candidates?|answers?|responses?|they) )?(?:must|should|needs? to) (?:mention|say|state|include|name|explain|identify|refer to)(?: that)?:? |(?:correct |model |expected )?answer: |awrt |look for:? )(?=\S)/i,
    "",
  ],
  // How it must be written, said after it.
  [
    /(?<=\S) \((?:must (?:be|have|use)|case[- ]sensitive|capital letters?|spelling)\b[^()]*\)/gi,
    "",
  ],
  [
    /(?<=[(,;] ?|\. )([^(),;.]{1,40}?) (?:alone |on its own )?(?:is|are) (?:also )?(?:fine|ok|okay|acceptable|accepted|allowed)(?=[).;]|$)/gi,
    "accept $1",
  ],
  [
    /(?<=\p{L}{2})(?:\. Not| NOT) (?=\p{Ll}+(?: \p{Ll}+)?\.?$)(?<!\b(?:is|are|do|does|did|was|will|can) NOT )/u,
    "; do not accept ",
  ],
  [/(?<=\S) [-–—] not (\S+(?: \S+)?)(?<!!)!*$/i, "; do not accept $1"],
  [/(?<=[([]|; )A: /g, "accept "],
  [/(?<=[([]|; )R: /g, "do not accept "],
  [/(,[^,]+?),? etc\b\.?/i, "$1"],
  // "30 J (2 marks). Allow 1 mark for 10 x 3", and "5 N - 1 mark for the unit".
  [
    /^([^\n]+?)(?: \(\d marks\))?(?:[.;,] (?:allow|award|give) | [-–—] )(?=\S+ marks? for )/i,
    "$1; ",
  ],
];

/** Puts a teacher's own ways of writing a scheme into the few that the reader knows. */
export function withoutShorthand(text: string): string {
  const codes = text.match(CODE) ?? [];
  const coded =
    codes.length > 1 && /^[MB]\d/.test(text) ? text.replace(CODE, "; $1 mark for ") : text;
  const ticked = (coded.match(TICK)?.length ?? 0) > 1 ? coded.replace(TICK, " (1)") : coded;
  // Marks before their points, where they cannot be counting them.
  const isPrefixed = /^\(1\).*\(1\)/s.test(ticked) && !ticked.includes("(2)");
  const marked = isPrefixed ? ticked.replaceAll("(1) ", "; 1 mark for ") : ticked;
  return REWRITINGS.reduce((now, [from, to]) => now.replace(from, to), marked);
}
