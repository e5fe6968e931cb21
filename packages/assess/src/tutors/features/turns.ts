export interface Turn {
  speaker: "Tutor" | "Student";
  text: string;
}

const SPEAKER: RegExp =
  /(?:^|(?<=\n|[.?!] ))[ \t]{0,8}(tutor|teacher|assistant|student|user|learner|pupil)[ \t]?:/i;
const BY_TUTOR: RegExp = /^(?:tutor|teacher|assistant)$/i;

/** A history's turns. Text before the first speaker is the problem; with no speaker, the student's. */
export function turnsOf(history: string): Turn[] {
  const [opening, ...parts] = history.split(SPEAKER);
  const turns: Turn[] = [];
  if (opening.trim()) {
    turns.push({ speaker: parts.length > 0 ? "Tutor" : "Student", text: opening.trim() });
  }
  for (let at = 0; at < parts.length; at += 2) {
    const speaker = BY_TUTOR.test(parts[at]) ? "Tutor" : "Student";
    turns.push({ speaker, text: parts[at + 1].trim() });
  }
  return turns;
}

/** What dialogues about one problem share: the first turn that holds a number, or else all of them. */
export function problemOf(history: string): string {
  const posed = turnsOf(history).find(({ text }) => /\d/.test(text))?.text ?? history;
  return posed.replace(/\s+/g, " ");
}
