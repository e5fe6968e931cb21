import type { Answer, Graded, GradedFile, Labelled, Models } from "../src/serve/schemas.ts";

/** The server refused a request, and said why. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** Kept in memory only, so it is gone when the tab closes. */
let token: string = "";

export function useToken(given: string): void {
  token = given;
}

export async function describeModels(): Promise<Models> {
  return (await send("v1/models")).json();
}

export async function gradeAnswers(answers: Answer[]): Promise<Graded> {
  return (await send("v1/grade", { answers })).json();
}

export async function gradeFile(form: FormData): Promise<GradedFile> {
  return (await send("v1/grade-file", form)).json();
}

export async function trainingFile(answers: Labelled[]): Promise<Blob> {
  return (await send("v1/training-file", { answers })).blob();
}

async function send(path: string, content?: object): Promise<Response> {
  const headers = new Headers(token ? { authorization: `Bearer ${token}` } : {});
  const body = content instanceof FormData ? content : JSON.stringify(content);
  if (typeof body === "string") headers.set("content-type", "application/json");
  const response = await fetch(path, { method: content ? "POST" : "GET", headers, body }).catch(
    () => {
      throw new Error("The server did not answer. Check that it is still running.");
    },
  );
  if (response.ok) return response;
  const reply = await response.json().catch(() => undefined);
  throw new Refusal(response.status, reply?.error?.message ?? response.statusText);
}
