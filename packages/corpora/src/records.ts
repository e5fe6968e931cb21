/** What a file says of a student, for a gradebook. */
export interface StudentIds {
  name?: string;
  firstName?: string;
  lastName?: string;
  /** The quiz tool's own number for the student. */
  id?: string;
  /** The school's number for the student. */
  sisId?: string;
  email?: string;
  username?: string;
  section?: string;
}

/** An answer that a key accepts for less than full marks. */
export interface PartMark {
  answer: string;
  /** Its share of the question's marks, from 0 to 1. */
  share: number;
}

/** Who sat a quiz, and which time. */
export interface Sitting {
  /** The same text for all of one person's answers, and another for each other person's. */
  student?: string;
  studentIds?: StudentIds;
  /** Counts from 1, the earliest. Absent where the file does not tell attempts apart. */
  attempt?: number;
}

/** One student's answer to one question. */
export interface Answer extends Sitting {
  /** Empty when the student wrote nothing. */
  answer: string;
  /** The right answers: one or more, unless `needReferences` was false. */
  references: string[];
  question?: string;
  id?: string;
  questionId?: string;
  /** An SRA label in the corpora's spelling, or the user's own name or points. */
  label?: string;
  /** Whose label it is, as written: see `isByPerson`. */
  labelledBy?: string;
  /** The part of a data set that it belongs to, as written: see `isForTraining`. */
  split?: string;
  /** A person's mark, as written, such as `1½`. */
  teacherMark?: string;
  /** The question's marks, as written in the table or the key. */
  outOf?: string;
  /** The question's marks according to the quiz tool. */
  maximum?: number;
  partMarks?: PartMark[];
  /** The share of the marks that the key's own rules give this answer, where one of them fits it. */
  keyShare?: number;
}

/** A row of a quiz that holds no answer to mark, and still bears on a total. */
export interface Unmarked extends Sitting {
  /** `other-type` is a question such as multiple choice, which the quiz tool has scored. */
  why: "not-submitted" | "other-type";
  questionId?: string;
  question?: string;
  /** Absent where neither the export nor the key gives it. */
  score?: number;
  maximum?: number;
}
