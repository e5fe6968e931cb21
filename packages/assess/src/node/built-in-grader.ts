/** The build writes the bundled `fast` grader here, in base 64, so that bundlers carry it along. */
declare const BUILT_IN_GRADER: string | undefined;

export const builtInGrader: Uint8Array | undefined =
  typeof BUILT_IN_GRADER === "string" ? Buffer.from(BUILT_IN_GRADER, "base64") : undefined;
