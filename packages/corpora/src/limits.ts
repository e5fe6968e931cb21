import { CorporaError, type Place } from "./errors.ts";

const MEGABYTE: number = 2 ** 20;

/**
 * The sizes past which a file is refused.
 *
 * @example
 * LIMITS.textLength; // 100000
 */
export const LIMITS = {
  /** Characters in one answer, question or tutor's response. */
  textLength: 100_000,
  /** Characters in one reference answer: as many as a grader takes. */
  referenceLength: 10_000,
  /** Characters in one row of a table, line of JSON Lines or dialogue history. */
  recordLength: 10_000_000,
  /** Columns in a table: as many as a worksheet has. */
  columns: 16_384,
  /** Bytes in a file that is read whole: JSON, XML, XLSX, Parquet, zip and gzip. Others are streamed. */
  fileBytes: 268_435_456,
  /** Bytes that a zip, workbook or gzip file unpacks to. */
  unpackedBytes: 268_435_456,
  /** Bytes of Moodle XML, QTI or GIFT in a key, zipped or not. */
  keyBytes: 67_108_864,
  /** Questions in such a key. */
  keyQuestions: 20_000,
  /** Files in a zip, workbook or folder. */
  entries: 50_000,
  /** Levels of JSON, XML or folders. */
  nesting: 64,
} as const;

/** What to say past each limit on a count, with `#` for the limit. */
const TOO_MANY = {
  entries: "it holds more than the limit of # files.",
  columns: "it has more than the limit of # columns.",
  keyQuestions: "it holds more than the limit of # questions. Export only this quiz's.",
} as const;

export type SizeLimit = "fileBytes" | "unpackedBytes" | "keyBytes";

/** Refuses a number of bytes past one of the limits. */
export function checkSize(file: string, bytes: number, limit: SizeLimit): void {
  if (bytes <= LIMITS[limit]) return;
  const verb = limit === "unpackedBytes" ? "unpacks to" : "holds";
  const advice =
    limit === "keyBytes"
      ? "Export only this quiz's questions."
      : "Split it, or save it as plain CSV or JSON Lines, which have no limit.";
  const reason = `it ${verb} more than the limit of ${LIMITS[limit] / MEGABYTE} MB. ${advice}`;
  throw new CorporaError("too-large", { file }, reason);
}

/** The error for a text past one of the limits. `what` names it, as in "the answer". */
export function tooLong(where: Place, what: string, limit: number): CorporaError {
  return new CorporaError(
    "too-long",
    where,
    `${what} is longer than the limit of ${limit.toLocaleString("en")} characters. Shorten it.`,
  );
}

export function tooDeep(where: Place): CorporaError {
  return new CorporaError(
    "too-deep",
    where,
    `it is nested deeper than the limit of ${LIMITS.nesting} levels.`,
  );
}

/** Refuses a number of files, columns or questions past its limit. */
export function checkCount(file: string, count: number, limit: keyof typeof TOO_MANY): void {
  if (count <= LIMITS[limit]) return;
  const reason = TOO_MANY[limit].replace("#", LIMITS[limit].toLocaleString("en"));
  throw new CorporaError("too-large", { file }, reason);
}
