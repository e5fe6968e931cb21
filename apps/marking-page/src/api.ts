import { type Signal, signal } from "@preact/signals";
// Types only, so that the page cannot drift from the API's description.
import type { Body } from "../../evaluator/src/serve/schemas.ts";

export type { Body };
export type Quiz = Body<"Quiz">;
export type Question = Quiz["questions"][number];
export type QuestionMarks = Body<"QuestionMarks">;
export type Answer = QuestionMarks["answers"][number];

export type SetupChange = Omit<Body<"QuizChange">, "version" | "seen">;

export function fileRolesOf({ files }: Quiz): NonNullable<SetupChange["fileRoles"]> {
  return Object.fromEntries(files.map(({ id, role }) => [id, role]));
}

/** A quiz with a change that is not saved yet. What follows from the change is left to the server. */
export function applied(quiz: Quiz, change: SetupChange): Quiz {
  const { fileRoles = fileRolesOf(quiz), edits, rescale, rescore = {}, ...values } = change;
  const files = quiz.files.flatMap((file) =>
    fileRoles[file.id] ? { ...file, role: fileRoles[file.id] } : [],
  );
  const questions = quiz.questions.map((question) => {
    const { id, fileReferences } = question;
    const edit = edits?.[id];
    return {
      ...question,
      rescorings: question.rescorings.filter(({ answer }) => !(answer in rescore)),
      ...(edit && {
        edit,
        references: edit.references ?? (edit.rules ? question.references : fileReferences),
      }),
      ...(rescale?.[id] && { outOf: rescale[id].outOf, proposedOutOf: undefined }),
    };
  });
  return { ...quiz, ...values, files, questions };
}

/** The change that puts back the values which this one replaces. */
export function reverseOf(quiz: Quiz, change: SetupChange): SetupChange {
  const { name, reading, learnFrom, pairs, output, questions } = quiz;
  const earlier: Required<SetupChange> = {
    ...{ name, reading, learnFrom, pairs, output, fileRoles: fileRolesOf(quiz) },
    edits: {},
    rescale: {},
    rescore: {},
  };
  for (const { id, edit = {}, outOf, rescorings } of questions) {
    for (const { answer, from } of rescorings)
      if (change.rescore?.[answer] !== undefined) earlier.rescore[answer] = from;
    if (change.edits?.[id]) earlier.edits[id] = edit;
    if (change.rescale?.[id]) earlier.rescale[id] = { ...change.rescale[id], outOf };
  }
  return Object.fromEntries(Object.entries(earlier).filter(([field]) => field in change));
}

const TOKEN: string = "chalkmark.token";
const TOKEN_SHAPE: RegExp = /^[!-~]+$/;
const AWAY: string = "The server cannot be reached. Is chalkmark serve still running?";

/** A refusal. Its status is 0 where the server gave no reply. */
export class ApiError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Whether the server wants a token that this tab does not have. */
export const isLocked: Signal<boolean> = signal(false);

/** Takes the token out of the address that the server printed. Other tabs and later visits then have it. */
export function takeTokenFromAddress(): void {
  const token = new URLSearchParams(location.search).get("token");
  if (token === null || !TOKEN_SHAPE.test(token)) return;
  localStorage.setItem(TOKEN, token);
  sessionStorage.removeItem(TOKEN);
  history.replaceState(null, "", location.pathname + location.hash);
}

/** A typed token lasts for its tab only, since it may be another machine's. */
export async function unlock(token: string): Promise<void> {
  if (!TOKEN_SHAPE.test(token)) throw new ApiError(401, "The token is wrong.");
  sessionStorage.setItem(TOKEN, token);
  // A fault of the workspace comes after the token has passed, and the home screen tells of it.
  await request("quizzes").catch((error: ApiError) => {
    if (error.status < 500) throw error;
  });
  isLocked.value = false;
}

interface Call {
  method?: string;
  body?: object;
  signal?: AbortSignal;
}

async function request(path: string, { method, body, signal }: Call = {}): Promise<Response> {
  const token = sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN);
  const isJson = body !== undefined && !(body instanceof FormData);
  const response = await fetch(`v1/${path}`, {
    method: method ?? (body ? "POST" : "GET"),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(isJson && { "content-type": "application/json" }),
    },
    body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
    signal,
  }).catch(away);
  if (response.ok) return response;
  const { error }: Body<"Error"> = await response.json().catch(away);
  if (response.status !== 401) throw new ApiError(response.status, error.message);
  isLocked.value = true;
  throw new ApiError(401, token ? "The token is wrong." : "The server needs its token.");
}

function away(): never {
  throw new ApiError(0, AWAY);
}

/** Calls a route under `/v1`. */
export async function call<Reply>(path: string, options?: Call): Promise<Reply> {
  return (await request(path, options)).json().catch(away);
}

export function formOf(files: readonly File[], fields: Record<string, string> = {}): FormData {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  for (const [name, value] of Object.entries(fields)) form.set(name, value);
  return form;
}

/** Saves what a route gives, and returns the file's name and warnings. A link could not carry the token. */
export async function download(path: string): Promise<{ name: string; warnings: string[] }> {
  const response = await request(path);
  const [, name] = response.headers.get("content-disposition")?.split("''") ?? [];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(away));
  link.download = decodeURIComponent(name);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  const warnings = decodeURIComponent(response.headers.get("chalkmark-warnings") ?? "[]");
  return { name: link.download, warnings: JSON.parse(warnings) };
}
