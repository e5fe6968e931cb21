import { type RouteConfig, z } from "@hono/zod-openapi";
import { QUIZ_ROUTES } from "./quizzes/routes.ts";
import { SCHEMAS, type SchemaName } from "./schemas.ts";

export interface Route {
  path: string;
  summary: string;
  /** Unless it says otherwise, a route with a body is a POST, and any other a GET. */
  method?: "patch" | "delete";
  request?: SchemaName;
  query?: SchemaName;
  reply: SchemaName | "csv" | "file";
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
  markAnswer: {
    path: "/v1/mark",
    summary: "Mark one answer by a scheme, as a quiz would",
    request: "OneAnswer",
    reply: "OneMark",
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
  ...QUIZ_ROUTES,
} as const;

export type Operation = keyof typeof ROUTES;

/** A request, unparsed: reading a large body is work for the worker too. */
export interface Task {
  operation: Operation;
  /** The parts of the path that its route names. */
  params: Record<string, string>;
  query: Record<string, string>;
  contentType: string;
  body: ArrayBuffer;
}

/** Whether a request is answered with the judge, where there is one. A quiz's answers are read apart. */
export function needsJudge({ operation }: Task, isJudgeNamed: boolean): boolean {
  return (
    operation === "markAnswer" ||
    (isJudgeNamed && ["grade", "gradeFile", "assess", "identify"].includes(operation))
  );
}

export interface Download {
  name: string;
  type: string;
  bytes: Uint8Array;
  warnings?: string[];
}

export type Reply = string | Download;

const MEDIA_TYPES: Partial<Record<Route["reply"], string>> = {
  csv: "text/csv",
  file: "application/octet-stream",
  Upload: "multipart/form-data",
  NewQuiz: "multipart/form-data",
  QuizFiles: "multipart/form-data",
};

export function mediaType(body: Route["reply"]): string {
  return MEDIA_TYPES[body] ?? "application/json";
}

export function methodOf({ method, request }: Route): RouteConfig["method"] {
  return method ?? (request ? "post" : "get");
}

/** A route as OpenAPI describes it, with the schemas that check its requests. */
export function describe(operationId: string, route: Route): RouteConfig {
  const { path, summary, request, query, reply } = route;
  const content = (body: Route["reply"]): Record<string, { schema: z.ZodType }> => ({
    [mediaType(body)]: {
      schema: body === "csv" || body === "file" ? z.string() : SCHEMAS[body].meta({ id: body }),
    },
  });
  const names = Array.from(path.matchAll(/\{(\w+)\}/g), ([, name]) => [name, z.string()]);
  return {
    ...{ operationId, path, summary, method: methodOf(route) },
    request: {
      params: z.object(Object.fromEntries(names)),
      query: query && (SCHEMAS[query] as z.ZodObject),
      body: request && { required: true, content: content(request) },
    },
    responses: {
      200: { description: "The result, in the order of the request", content: content(reply) },
      default: { description: "Why the request was refused", content: content("Error") },
    },
  };
}
