import { isDeepStrictEqual } from "node:util";
import { beforeEach, vi } from "vitest";

/** Its items are its own enumerable properties, as they are in a browser. */
class Storage {
  getItem(key: string) {
    return this[key] ?? null;
  }
  setItem(key: string, value: string) {
    this[key] = value;
  }
  removeItem(key: string) {
    delete this[key];
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", new Storage());
  vi.stubGlobal("sessionStorage", new Storage());
  vi.stubGlobal("location", { hash: "" });
  vi.stubGlobal("addEventListener", () => {});
  return () => vi.clearAllTimers();
});

/** Lets every timer and request that is due within this time run. */
export const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/**
 * A server for one quiz with one question, behind `fetch`. Answers are `a0`, `a1` and so on, to be
 * checked in that order. Those that differ only in case share a group, and one's mark is the others'.
 */
export function standInServer(...texts: string[]) {
  const server = {
    state: "up" as "up" | "away" | "mute",
    delay: 0,
    suggestion: 1,
    requests: [] as object[],
    stored: texts.map(() => ({})),
    quiz: {
      id: "quiz",
      name: "First",
      version: 1,
      comments: [],
      files: [],
      questions: [
        {
          id: "q",
          rescorings: [],
          outOf: 3,
          rules: { points: [{ accept: ["heat"] }, { accept: ["gas"], marks: 2 }] },
        },
      ],
    },
  };
  let revision = 1;
  const groupOf = (text: string) =>
    texts.findIndex((one) => one.toLowerCase() === text.toLowerCase());
  const question = () => ({
    question: "q",
    revision,
    answers: texts.map((text, at) => {
      const { mark, ...rest } = server.stored[at];
      const ticked = rest.ticks?.reduce((sum, point) => sum + point + 1, 0);
      const copied = server.stored.find(
        (one, other) => "mark" in one && groupOf(texts[other]) === groupOf(text),
      );
      return {
        ...{ id: `a${at}`, text, group: groupOf(text), checkOrder: at + 1, ...rest },
        ...{ question: "q", teacherMark: mark },
        mark: mark ?? ticked ?? copied?.mark ?? server.suggestion,
        markedBy: (mark ?? ticked) !== undefined ? "teacher" : copied ? "same-answer" : "model",
      };
    }),
  });
  const refusal = (status: number, message: string) =>
    Response.json({ error: { message } }, { status });
  function respond(path: string, { changes, seen, ...change } = {}) {
    if (changes) {
      if (changes.some(({ value }) => value === 99)) return refusal(400, "Too high.");
      const conflicts = changes.flatMap(({ answer, field, value, seen }, change) => {
        const held = server.stored[answer.slice(1)];
        if (![...seen, value].some((one) => isDeepStrictEqual(one, held[field] ?? null)))
          return { change, value: held[field] ?? null };
        if (value === null) delete held[field];
        else held[field] = value;
        return [];
      });
      revision++;
      return Response.json({ conflicts, questions: [question()] });
    }
    if (change.name === "?") return refusal(400, "No name.");
    if (change.name && seen && ![seen.name, change.name].includes(server.quiz.name))
      return refusal(409, "Changed in another tab.");
    server.quiz = { ...server.quiz, ...change };
    return Response.json(path.endsWith("/q") ? question() : server.quiz);
  }
  vi.stubGlobal("fetch", async (path: string, { body }) => {
    if (server.state === "away") throw new TypeError("Failed to fetch");
    if (body) server.requests.push(JSON.parse(body));
    const response = respond(path, body && JSON.parse(body));
    if (server.state === "mute") throw new TypeError("Failed to fetch");
    if (server.delay) await new Promise((resolve) => setTimeout(resolve, server.delay));
    const reply = await response.json();
    return { ok: response.ok, status: response.status, json: async () => reply };
  });
  return server;
}

/** Loads the page's state afresh, as a reload does. Only the browser's storage is kept. */
export async function loadPage(server: ReturnType<typeof standInServer>) {
  vi.clearAllTimers();
  vi.resetModules();
  const { outbox } = await import("../src/state/outbox.ts");
  const { takeQuiz } = await import("../src/state/open-quiz.ts");
  const { walkOf } = await import("../src/mark/walk.ts");
  const { MarkDraft } = await import("../src/parts/mark-draft.ts");
  const open = takeQuiz(server.quiz);
  await outbox.resume();
  const load = () => open.loadQuestion("q", new AbortController().signal);
  await load();
  const walk = walkOf(open, "q");
  walk.arrive();
  return {
    ...{ outbox, open, walk, load, answers: open.marksOf("q").answers },
    inView: () => walk.card.value?.answers.map(({ id }) => id).join(" "),
    draft: (outOf = 5) => {
      const card = walk.card.value;
      return new MarkDraft(open, card.answers, outOf, () => walk.returnTo(card));
    },
  };
}
