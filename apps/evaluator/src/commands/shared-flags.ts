import { Option } from "commander";
import {
  addColumn,
  addLabels,
  filled,
  htmlPath,
  parseWay,
  repeatable,
  wholeNumber,
} from "../shell/options.ts";

/** Written out, so that `--help` loads no reader. A test keeps it equal to `QUIZ_TOOLS`. */
export const TOOL_NAMES: readonly string[] = [
  "moodle",
  "canvas",
  "canvas-new-quizzes",
  "blackboard",
  "brightspace",
  "gradescope",
  "google-forms",
  "microsoft-forms",
  "qualtrics",
  "kahoot",
];

/** The flags that mean the same in every command that has them. */
export const SHARED_FLAGS: readonly Option[] = [
  seedOption(),
  new Option(
    "--out <file>",
    "write the results to a file, in the format of its extension",
  ).argParser(filled),
  encoderOption(),
  new Option("--json", "print one JSON object"),
  new Option("--force", "replace an output file, unless it holds a teacher's marks"),
  new Option("--report <file.html>", "write a page of tables and charts").argParser(htmlPath),
  new Option("--device <name>", "where transformers run")
    .choices(["auto", "cpu", "webgpu", "cuda"])
    .default("auto"),
  new Option("--threads <n>", "how many CPU threads to use").argParser(wholeNumber(1, 1024)),
  new Option("--way <5|3|2>", "the label scheme").argParser(parseWay),
  new Option("--column <role=header>", "which header holds a role (repeatable)").argParser(
    addColumn,
  ),
  new Option("--sheet <name>", "the worksheet to read from an XLSX file").argParser(filled),
  new Option(
    "--encoding <name>",
    "a text file's encoding, if not UTF-8, UTF-16 or Windows-1252",
  ).argParser(filled),
  new Option(
    "--labels <code=name,...>",
    "name coded labels, as in 0=correct,1=incorrect",
  ).argParser(addLabels),
  new Option("--key <file>", "reference answers: a table, Moodle XML, GIFT or QTI").argParser(
    filled,
  ),
  new Option("--key-sheet <name>", "the key's worksheet, in --key or else in the file").argParser(
    filled,
  ),
  new Option("--match-by <what>", "what decides where a question's id and text disagree").choices([
    "text",
    "id",
  ]),
  new Option("--tool <name>", "the quiz tool that wrote the file, if it is mistaken").choices([
    ...TOOL_NAMES,
    "none",
  ]),
  new Option(
    "--judge <local|url>",
    "also read for meaning, with a local model (a 5 GB download) or your own OpenAI-compatible server",
  ).argParser(filled),
  new Option("--judge-model <name>", "the model to ask on that server").argParser(filled),
  new Option(
    "--backbone <name>",
    "transformers: a hub name or folder to fine-tune instead (repeatable)",
  ).argParser(repeatable),
  new Option("--epochs <n>", "transformers: passes over the rows").argParser(wholeNumber(1, 1000)),
  new Option("--max-tokens <n>", "transformers: the longest input").argParser(
    wholeNumber(16, 131072),
  ),
  new Option(
    "--data <dir>",
    "the corpora's folder (default: CHALKMARK_DATA, or else the cache)",
  ).argParser(filled),
  new Option("--unit <name>", "what intervals resample and tests exchange, whole")
    .choices(["question", "dialogue", "answer"])
    .default("question", "question or dialogue"),
];

/** The flags that say how to read a file of answers. */
export const ANSWER_FLAGS: readonly string[] = [
  "--key",
  "--key-sheet",
  "--match-by",
  "--tool",
  "--column",
  "--sheet",
  "--encoding",
];

/** The flags that `score` and `compare` share. */
export const SCORING_FLAGS: readonly string[] = [
  ...["--unit", "--column", "--labels", "--sheet", "--encoding"],
  ...["--report", "--force", "--seed", "--json"],
];

export function seedOption(): Option {
  return new Option("--seed <n>", "fixes every result")
    .argParser(wholeNumber(0, 2 ** 32 - 1))
    .default(42);
}

export function encoderOption(): Option {
  return new Option(
    "--encoder <name>",
    "multilingual reads other languages, with a larger download",
  ).choices(["english", "multilingual"]);
}

/** The library owns the list of presets, and names them when it is given another. */
export function presetOption(description: string): Option {
  return new Option("--preset <name>", description).default("fast");
}

export function attemptOption(description: string): Option {
  return new Option("--attempt <which>", description).choices(["best", "first", "last"]);
}
