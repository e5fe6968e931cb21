import { type RouteConfig, z } from "@hono/zod-openapi";
import { SCHEMAS, type SchemaName } from "./schemas.ts";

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
    summary: "Check tutors' responses, and assess them on each dimension",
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

/** A request, unparsed: reading a large body is work for the worker too. */
export interface Task {
  operation: Operation;
  contentType: string;
  body: ArrayBuffer;
}

export function mediaType(body: SchemaName | "csv"): string {
  if (body === "csv") return "text/csv";
  return body === "Upload" ? "multipart/form-data" : "application/json";
}

/** A route as OpenAPI describes it, with the schemas that check its requests. */
export function describe(
  operationId: string,
  { path, summary, request, reply }: Route,
): RouteConfig {
  const content = (body: Route["reply"]): Record<string, { schema: z.ZodType }> => ({
    [mediaType(body)]: { schema: body === "csv" ? z.string() : SCHEMAS[body].meta({ id: body }) },
  });
  return {
    ...{ operationId, path, summary, method: request ? "post" : "get" },
    request: request && { body: { required: true, content: content(request) } },
    responses: {
      200: { description: "The result, in the order of the request", content: content(reply) },
      default: { description: "Why the request was refused", content: content("Error") },
    },
  };
}
