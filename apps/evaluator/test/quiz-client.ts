import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { clientOf } from "../../../scripts/server.ts";

export const fileOf = (path: string) => new File([readFileSync(path)], basename(path));
export const csv = (name: string, ...lines: string[]) => new File([lines.join("\n")], name);

export function formOf(files: File[], fields = {}) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  for (const [name, value] of Object.entries(fields)) form.set(name, String(value));
  return form;
}

/** Calls the quizzes' routes of a server. A refusal is thrown, with its status and code. */
export function quizClient(server) {
  const { request, quizzes: call } = clientOf(server);
  return {
    call,
    add: (...files: File[]) => call("", formOf(files, files.length > 0 ? {} : { example: true })),
    change: ({ id, version }, change: object) => call(`/${id}`, { version, ...change }, "PATCH"),
    answers: async ({ id, questions }, number = 0) =>
      (await call(`/${id}/questions/${questions[number].id}`)).answers,
    give: ({ id }, answer, value, seen = [null], field = "mark") =>
      call(`/${id}/marks`, { changes: [{ answer: answer.id, field, value, seen }] }),
    download: async ({ id }, path: string, name = "download.csv") =>
      new File([await (await request(`/v1/quizzes/${id}/${path}`)).arrayBuffer()], name),
  };
}
