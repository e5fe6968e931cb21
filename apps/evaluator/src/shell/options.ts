import { InvalidArgumentError, Option } from "commander";

/** The values of the flags that several commands share. `Pick` the ones that a command adds. */
export interface SharedOptions {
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
  out?: string;
  force?: boolean;
}

const DEFAULT_SEED: number = 42;

export function seedOption(): Option {
  return new Option("--seed <n>", "fixes every result")
    .argParser(wholeNumber(0, 2 ** 32 - 1))
    .default(DEFAULT_SEED);
}

export function jsonOption(): Option {
  return new Option("--json", "print one JSON object");
}

/** The library owns the list of presets, and names them when it is given another. */
export function presetOption(description: string = "which models to use"): Option {
  return new Option("--preset <name>", description).default("fast");
}

export function deviceOption(): Option {
  return new Option("--device <name>", "where transformers run")
    .choices(["auto", "cpu", "webgpu", "cuda"])
    .default("auto");
}

export function threadsOption(): Option {
  return new Option("--threads <n>", "how many CPU threads to use").argParser(wholeNumber(1, 1024));
}

export function wayOption(): Option {
  return new Option("--way <5|3|2>", "the label scheme").argParser((text: string): number => {
    const way = /^([532])(-?way)?$/i.exec(text.trim());
    if (!way) throw new InvalidArgumentError("Give 5, 3 or 2.");
    return Number(way[1]);
  });
}

export function reportOption(): Option {
  return new Option("--report <file.html>", "write a page of tables and charts").argParser(
    (path: string): string => {
      if (!/\.html?$/i.test(path)) throw new InvalidArgumentError("Give a name ending in .html.");
      return path;
    },
  );
}

export function columnOption(): Option {
  return new Option("--column <role=header>", "which header holds a role (repeatable)").argParser(
    addColumn,
  );
}

/** Adds one `role=header` to those given before it. */
export function addColumn(text: string, earlier?: Map<string, string[]>): Map<string, string[]> {
  const [role, header] = splitPair(text, "answer=Response");
  return new Map(earlier).set(role, [...(earlier?.get(role) ?? []), header]);
}

export function sheetOption(): Option {
  return new Option("--sheet <name>", "the worksheet to read from an XLSX file").argParser(filled);
}

export function encodingOption(): Option {
  return new Option(
    "--encoding <name>",
    "a text file's encoding, if not UTF-8, UTF-16 or Windows-1252",
  ).argParser(filled);
}

export function labelsOption(): Option {
  return new Option(
    "--labels <code=name,...>",
    "name coded labels, as in 0=correct,1=incorrect",
  ).argParser((text: string, earlier?: Map<string, string>): Map<string, string> => {
    const names = new Map(earlier);
    for (const pair of text.split(",")) {
      const [code, name] = splitPair(pair, "0=correct,1=incorrect");
      if (names.has(code)) throw new InvalidArgumentError(`It names the code ${code} twice.`);
      names.set(code, name);
    }
    return names;
  });
}

export function forceOption(): Option {
  return new Option("--force", "replace an output file, unless it holds a teacher's marks");
}

export function outOption(
  description: string = "write the results to a file, in the format of its extension",
  placeholder: string = "file",
): Option {
  return new Option(`--out <${placeholder}>`, description).argParser(filled);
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
