const SENTENCE_END: RegExp = /(?<=[.!?…]["'”’)*]{0,2})(?<!\b(?:Mr|Mrs|Ms|Dr|e\.g|i\.e)\.)\s+|\n+/;
const CLAUSE_END: RegExp =
  /;\s+|(?<=^[\p{L}'’]+(?: [\p{L}'’]+){1,3}), |(?<!\d) [-–] (?![\d$])|—|(?<=\p{L}):\s+|(?<!\s),? (?=(?:but|however|although|except)\b)|, (?=(?:so|now|and|let|can|could|what|how|why)\b)/iu;

export function sentencesOf(text: string): string[] {
  return split(text, SENTENCE_END);
}

/** The parts of a sentence that can each carry a verdict. */
export function clausesOf(sentence: string): string[] {
  return split(sentence, CLAUSE_END);
}

export function isQuestion(sentence: string): boolean {
  return /\?[!"'”’)*]{0,3}$/.test(sentence);
}

function split(text: string, at: RegExp): string[] {
  return text
    .split(at)
    .map((part) => part.trim())
    .filter(Boolean);
}
