import { randomBytes } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";

/** What keeps a computer's other users out of the quizzes, where the server was given no token. */
export interface QuizToken {
  token: string;
  /** Keeps a new token beside the workspace, once that exists, so that an open page outlasts a restart. */
  keep(): Promise<void>;
}

const BYTES = 16;

export async function quizTokenOf(workspace: string | undefined): Promise<QuizToken> {
  const path = workspace && `${workspace}.token`;
  const found = path ? await readFile(path, "utf8").catch(() => "") : "";
  let isKept = found.length === 2 * BYTES && /^[\da-f]+$/.test(found);
  const token = isKept ? found : randomBytes(BYTES).toString("hex");
  async function keep(): Promise<void> {
    if (isKept || !path) return;
    isKept = true;
    // Where this fails, the token lasts for this run. Only a new file is sure to take the mode.
    await rm(path, { force: true })
      .then(() => writeFile(path, token, { flag: "wx", mode: 0o600 }))
      .catch(() => undefined);
  }
  return { token, keep };
}
