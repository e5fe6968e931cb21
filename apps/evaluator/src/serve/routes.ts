import type { SchemaName } from "./schemas.ts";

export interface Route {
  path: string;
  summary: string;
  /** A route with a body is a POST. `Upload` is a multipart form, and the others are JSON. */
  request?: SchemaName;
  reply: SchemaName | "csv";
}

/** The API, by the name of the operation that the worker runs for each route. */
export const ROUTES = {
  models: { path: "/v1/models", summary: "The grader's labels, and the limits", reply: "Models" },
  grade: { path: "/v1/grade", summary: "Grade answers", request: "GradeRequest", reply: "Graded" },
  gradeFile: {
    path: "/v1/grade-file",
    summary: "Read a file of answers and grade them",
    request: "Upload",
    reply: "GradedFile",
  },
  trainingFile: {
    path: "/v1/training-file",
    summary: "Turn labelled answers into a file that `chalkmark train answers` accepts",
    request: "TrainingRequest",
    reply: "csv",
  },
  assess: {
    path: "/v1/assess",
    summary: "Assess tutors' responses on each dimension",
    request: "TutorRequest",
    reply: "Assessed",
  },
  identify: {
    path: "/v1/identify",
    summary: "Name the tutor who wrote each response",
    request: "TutorRequest",
    reply: "Identified",
  },
} as const;

export type Operation = keyof typeof ROUTES;

export function eachRoute(): [Operation, Route][] {
  return Object.entries(ROUTES) as [Operation, Route][];
}

export function mediaType(body: SchemaName | "csv"): string {
  if (body === "csv") return "text/csv";
  return body === "Upload" ? "multipart/form-data" : "application/json";
}
