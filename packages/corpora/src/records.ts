/** One student's answer to one question. */
export interface Answer {
  /** Empty when the student wrote nothing. */
  answer: string;
  /** One or more right answers. */
  references: string[];
  question?: string;
  id?: string;
  questionId?: string;
  student?: string;
  /** An SRA label in the corpora's spelling, or the user's own name or points. */
  label?: string;
}

/** One tutor's reply at the end of a dialogue. */
export interface TutorResponse {
  /** Counts dialogues from 0. Rival replies share it; unlike `dialogueId`, it never repeats. */
  dialogue: number;
  dialogueId: string;
  /** The turns so far, each beginning `Tutor: ` or `Student: `. */
  history: string;
  /** The tutor's name, or a stand-in such as `Tutor_1` in an anonymous file. */
  tutor: string;
  response: string;
  /** Labels by dimension, such as `actionability` or `mistake-location`. Empty if unlabelled. */
  labels: Map<string, string>;
}
