import type { SharedOptions } from "../shell/options.ts";
import type { ErrorStatus } from "./request-error.ts";
import type { Operation } from "./routes.ts";

/** Which models the worker loads. Without a path, it takes the preset's bundled model. */
export interface ModelChoice extends Pick<SharedOptions, "preset" | "device" | "threads"> {
  model?: string;
  assessor?: string[];
  identifier?: string;
}

/** A request, unparsed: reading a large body is work for the worker too. */
export interface Task {
  operation: Operation;
  contentType: string;
  body: ArrayBuffer;
}

export interface Failure {
  status: ErrorStatus;
  code: string;
  message: string;
}

export type ToWorker =
  { kind: "task"; id: number; task: Task } | { kind: "cancel"; id: number } | { kind: "close" };

export type FromWorker =
  | { kind: "done"; id: number; body: string }
  | { kind: "failed"; id: number; failure: Failure }
  | { kind: "notice"; text: string };
