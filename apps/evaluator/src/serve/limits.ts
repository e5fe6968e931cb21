/** What the server refuses to go past. Larger jobs belong to the commands, which stream. */
export const REQUEST_LIMITS = {
  /** Bytes in a request's body, uploads included. */
  bytes: 20_971_520,
  /** Answers or responses in a request. */
  rows: 20_000,
  /** Characters in a stored quiz, in which every answer counts with its question and scheme. */
  quizText: 62_914_560,
  /** Characters in an answer, a reference answer, a question or a response, as in files. */
  textLength: 100_000,
  /** Reference answers for one answer. */
  references: 100,
  /** Values of any kind in a JSON body. */
  values: 500_000,
  /** Bytes in the body of a short request, which never waits for a long one. */
  shortBytes: 16_384,
  /** Requests that are being read or worked on at one time: so many short, and so many long. */
  pending: 16,
} as const;
