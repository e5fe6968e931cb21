import { randomUUID } from "node:crypto";
import { Database } from "../workspace/database.ts";
import type { Setup, Upload } from "../workspace/stored.ts";
import { Workspace } from "../workspace/workspace.ts";
import { fileIdOf, filesInUse, nameAfter, withUploads } from "./file-roles.ts";
import { OpenQuiz } from "./open-quiz.ts";
import { Quiz } from "./quiz.ts";
import { readQuiz } from "./read-quiz.ts";

/** So many of the latest quizzes stay in memory. */
const KEPT: number = 3;

/** The workspace, opened on first use, and the quizzes that are being worked on. */
export class Quizzes {
  /** Without one, nothing reaches the disk. */
  readonly path: string | undefined;
  #workspace: Promise<Workspace> | undefined;
  readonly #open: Map<string, OpenQuiz> = new Map();
  readonly #turns: Map<string, Promise<unknown>> = new Map();

  constructor(path: string | undefined) {
    this.path = path;
  }

  workspace(): Promise<Workspace> {
    this.#workspace ??= Database.open(this.path).then(
      (database) => {
        const workspace = new Workspace(database);
        workspace.eraseRemovedFiles();
        return workspace;
      },
      (error: unknown) => {
        this.#workspace = undefined;
        throw error;
      },
    );
    return this.#workspace;
  }

  /** Stores a quiz, and gives its id. By default it is named after its file. */
  async add(
    given: readonly Upload[],
    { name, judge }: Partial<Pick<Setup, "name" | "judge">>,
    signal: AbortSignal,
  ): Promise<string> {
    const uploads = new Map(given.map((upload) => [fileIdOf(upload), upload]));
    const files = await withUploads([], uploads);
    const setup: Setup = {
      ...{ name: name ?? nameAfter(files), version: 1, files, reading: {}, questions: [] },
      ...{ edits: {}, learnFrom: [], pairs: {}, output: {}, judge },
    };
    const reading = await readQuiz(
      filesInUse(files, (id) => uploads.get(id) as Upload),
      {},
      signal,
    );
    const quiz = await Quiz.open(setup, reading, []);
    const change = { setup: quiz.setup, counts: quiz.counts(), uploads, reading };
    return (await this.workspace()).save({ id: randomUUID(), revision: 0 }, change).id;
  }

  /** Runs work on a quiz as the workspace has it now, once earlier work on it has ended. */
  use<Result>(id: string, work: (quiz: OpenQuiz) => Result | Promise<Result>): Promise<Result> {
    return this.#inTurn(id, async (workspace) => {
      const held = this.#open.get(id);
      this.#open.delete(id);
      const quiz = held?.isCurrent() ? held : await OpenQuiz.load(workspace, id);
      this.#open.set(id, quiz);
      for (const oldest of [...this.#open.keys()].slice(0, -KEPT)) this.#open.delete(oldest);
      return work(quiz);
    });
  }

  delete(id: string): Promise<void> {
    return this.#inTurn(id, async (workspace) => {
      workspace.delete(id);
      this.#open.clear();
    });
  }

  async close(): Promise<void> {
    (await this.#workspace?.catch(() => undefined))?.close();
  }

  #inTurn<Result>(id: string, work: (workspace: Workspace) => Promise<Result>): Promise<Result> {
    const start = async (): Promise<Result> => work(await this.workspace());
    const turn = (this.#turns.get(id) ?? Promise.resolve()).then(start, start).finally(() => {
      if (this.#turns.get(id) === turn) this.#turns.delete(id);
    });
    this.#turns.set(id, turn);
    return turn;
  }
}
