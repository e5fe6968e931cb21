import type { AnswersOptions } from "@chalkmark/corpora";
import type { AttemptChoice } from "@chalkmark/marking";
import { InvalidArgumentError } from "commander";

/** The values of the flags that several commands share. One that a command lacks is undefined. */
export interface SharedOptions extends Pick<AnswersOptions, "tool" | "matchBy"> {
  seed: number;
  json?: boolean;
  preset: string;
  device: "auto" | "cpu" | "webgpu" | "cuda";
  threads?: number;
  way?: 5 | 3 | 2;
  report?: string;
  /** The header for each role. A role may be given several, such as two reference answers. */
  column?: Map<string, string[]>;
  sheet?: string;
  encoding?: string;
  /** The name for each coded label, in the order given. */
  labels?: Map<string, string>;
  force?: boolean;
  key?: string;
  keySheet?: string;
  attempt?: AttemptChoice;
  turns?: "last" | "all";
  encoder?: "english" | "multilingual";
  judge?: string;
  judgeModel?: string;
  /** False with `--no-cache`. */
  cache?: boolean;
  backbone?: string[];
  epochs?: number;
  maxTokens?: number;
  data?: string;
}

/** Adds one `role=header` to those given before it. */
export function addColumn(text: string, earlier?: Map<string, string[]>): Map<string, string[]> {
  const [role, header] = splitPair(text, "answer=Response");
  return new Map(earlier).set(role, [...(earlier?.get(role) ?? []), header]);
}

/** Adds `code=name,…` to the names given before it. */
export function addLabels(text: string, earlier?: Map<string, string>): Map<string, string> {
  const names = new Map(earlier);
  for (const pair of text.split(",")) {
    const [code, name] = splitPair(pair, "0=correct,1=incorrect");
    if (names.has(code)) throw new InvalidArgumentError(`It names the code ${code} twice.`);
    names.set(code, name);
  }
  return names;
}

export function parseWay(text: string): number {
  const way = /^([532])(-?way)?$/i.exec(text.trim());
  if (!way) throw new InvalidArgumentError("Give 5, 3 or 2.");
  return Number(way[1]);
}

export function htmlPath(path: string): string {
  if (!/\.html?$/i.test(path)) throw new InvalidArgumentError("Give a name ending in .html.");
  return path;
}

/** A parser for a flag that takes a whole number from `least` to `most`. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text: string): number => {
    const value = /^\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

/** A parser for a flag that takes a probability or a share. */
export function fraction(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("Give a number from 0 to 1, such as 0.7.");
}

/** A parser for a flag that may be given several times. */
export function repeatable(text: string, earlier: readonly string[] = []): string[] {
  return [...earlier, filled(text)];
}

/** Splits `name=value` at its first `=`. The error shows `example`. */
export function splitPair(text: string, example: string): [name: string, value: string] {
  const at = text.indexOf("=");
  const [name, value] = [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  if (at < 0 || !name || !value) throw new InvalidArgumentError(`Write it like ${example}.`);
  return [name, value];
}

/** A parser for a flag whose value must not be blank, as an unset shell variable would make it. */
export function filled(text: string): string {
  if (text.trim() === "") throw new InvalidArgumentError("It is empty.");
  return text;
}
