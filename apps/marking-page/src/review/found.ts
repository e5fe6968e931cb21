import type { Body } from "../api.ts";
import { type Loading, useLoaded } from "../parts/loaded.tsx";
import type { OpenQuiz } from "../state/open-quiz.ts";

/** The answers that a query finds, across questions. */
export function useFound(open: OpenQuiz, query: Record<string, string>): Loading<Body<"Answers">> {
  const path = `answers?${new URLSearchParams(query)}`;
  return useLoaded(
    async (signal) => {
      const found = await open.get<Body<"Answers">>(path, signal);
      open.takeAnswers(found);
      return found;
    },
    [path, open.quiz.version],
  );
}
