import { readFileSync } from "node:fs";
import { basename } from "node:path";

export const fileOf = (path: string) => new File([readFileSync(path)], basename(path));
export const csv = (name: string, ...lines: string[]) => new File([lines.join("\n")], name);

export function formOf(files: File[], fields = {}) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}

/** Calls the quizzes' routes of a server. A refusal is thrown, with its status and code. */
export function quizClient({ url, quizToken }) {
  async function request(path: string, body?: object, method = body ? "POST" : "GET") {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(`${url}/v1/quizzes${path}`, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        authorization: `Bearer ${quizToken}`,
        ...(isJson && { "content-type": "application/json" }),
      },
    });
    if (response.ok) return response;
    const { error } = await response.json();
    throw Object.assign(new Error(error.message), { code: error.code, status: response.status });
  }
  const call = async (...args: Parameters<typeof request>) => (await request(...args)).json();
  return {
    call,
    add: (...files: File[]) => call("", formOf(files, files.length > 0 ? {} : { example: true })),
    change: ({ id, version }, change: object) => call(`/${id}`, { version, ...change }, "PATCH"),
    answers: async ({ id, questions }, number = 0) =>
      (await call(`/${id}/questions/${questions[number].id}`)).answers,
    give: ({ id }, answer, value, seen = [null], field = "mark") =>
      call(`/${id}/marks`, { changes: [{ answer: answer.id, field, value, seen }] }),
    download: async ({ id }, path: string, name = "download.csv") =>
      new File([await (await request(`/${id}/${path}`)).arrayBuffer()], name),
  };
}
