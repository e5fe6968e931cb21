/** How far one stage of a long job has come. */
export interface Progress {
  /** What is being done, in words for a person. */
  stage: string;
  done: number;
  total: number;
}

/** What every long job accepts. */
export interface JobOptions {
  onProgress?: (progress: Progress) => void;
  /** Stops the job at its next step, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/** Lets timers and signal handlers run between two steps of a job, and throws if it was aborted. */
export async function breathe(signal?: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, 0));
  signal?.throwIfAborted();
}
