import type { JobOptions } from "@chalkmark/internal";

/**
 * The wording around the texts that the local model reads, and which of its states are kept. A head
 * only understands the states that it was trained on, so it is stored with its readout.
 */
export interface Readout {
  /** Opens the user's turn. Only this and `tail` may hold the model's chat markup. */
  instruction: string;
  /** Follows each text. */
  tail: string;
  /** The layers whose outputs are kept, counted from 1. */
  layers: readonly number[];
  /** The tokens that are kept from each layer: a place from the end, as -1, or the text's mean. */
  tokens: readonly (number | "mean")[];
}

/** A text, and what comes between the instruction and it. Texts with one context share a prefix. */
export interface Passage {
  context: string;
  text: string;
}

/** What a judge reads of an answer. */
export interface JudgedAnswer {
  question?: string;
  references: readonly string[];
  answer: string;
}

/** A language model that reads for meaning: the local one, or one on the user's own server. */
export interface Judge {
  /** Changes whenever the results could, so it can be part of a cache's key. It holds no secret. */
  readonly id: string;
  /**
   * Each answer's log-odds of saying what any one of its references says. It is `undefined` where
   * the judge has no verdict: the answer is blank, has no reference, or is too long for the model.
   */
  read(answers: readonly JudgedAnswer[], job?: JobOptions): Promise<(number | undefined)[]>;
  /** A server's judge only: the log-odds of Yes for each closed question. */
  ask?(questions: readonly string[], job?: JobOptions): Promise<(number | undefined)[]>;
  /** The local judge only: its model and commit, which a trained head belongs to. */
  readonly backbone?: string;
  /** The local judge only: the model's hidden states for each passage, for a trained head. */
  states?(
    readout: Readout,
    passages: readonly Passage[],
    job?: JobOptions,
  ): Promise<(Float32Array | undefined)[]>;
  /** Frees the model's memory. It is loaded again if it is needed. */
  close(): Promise<void>;
}

/** Options of `openJudge`. */
export interface JudgeOptions {
  /** For a server, the name of its model. For the local judge, a head's file in place of the bundled one. */
  model?: string;
  /** Keeps each result, for this user alone, so that no text is read twice. Default: in memory only. */
  folder?: string;
  /** The local judge's CPU threads. By default one for each core. */
  threads?: number;
  /** For measuring the local judge on a corpus: uses the head that was trained without it. */
  withoutCorpus?: string;
  /** Follows the local model's download and conversion, whichever reading sets them off. */
  onProgress?: JobOptions["onProgress"];
  /** Told, in a sentence, what a person should know: which other host gets the text, for example. */
  onNotice?: (notice: string, code: "judge-host" | "judge-too-long") => void;
}
