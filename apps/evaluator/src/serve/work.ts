import type { Judging } from "./judge/judging.ts";
import type { ServedModels } from "./models.ts";
import type { Quizzes } from "./quizzes/quizzes.ts";
import type { Download, Route, Task } from "./routes.ts";
import type { Body, SchemaName } from "./schemas.ts";

/** The parts of a request's path, with all that a worker has to answer it. */
export interface Work extends Pick<Task, "params"> {
  models: ServedModels;
  quizzes: Quizzes;
  judging: Judging;
  signal: AbortSignal;
}

type BodyOf<Name> = Name extends SchemaName ? Body<Name> : never;

/** A function for each route. It takes the route's checked body or query, and gives its reply. */
export type Operations<Routes extends Record<string, Route>> = {
  [Name in keyof Routes]: (
    work: Work,
    input: BodyOf<Routes[Name][keyof Routes[Name] & ("request" | "query")]>,
  ) => Promise<BodyOf<Routes[Name]["reply"]> | Download | string>;
};
