import { fold } from "../text.ts";

export type SemEvalCorpus = "beetle" | "sciEntsBank";
export type SemEvalSplit =
  "train" | "unseen-answers" | "unseen-questions" | "unseen-domains" | "dev" | "test";

const CORPORA: ReadonlyMap<string, SemEvalCorpus> = new Map([
  ["beetle", "beetle"],
  ["scientsbank", "sciEntsBank"],
  ["seb", "sciEntsBank"],
]);

const SPLITS: ReadonlyMap<string, SemEvalSplit> = new Map([
  ["train", "train"],
  ["training", "train"],
  ["unseenanswers", "unseen-answers"],
  ["unseenquestions", "unseen-questions"],
  ["unseendomains", "unseen-domains"],
  ["dev", "dev"],
  ["validation", "dev"],
  ["test", "test"],
]);

const BEETLE_MODULES: RegExp = /^(FaultFinding|SwitchesBulbs(Parallel|Series))$/i;
const SCIENTSBANK_MODULES: RegExp = /^(EM|EV|FN|HB|II|LF|LP|ME|MS|MX|PS|SE|ST|VB|WA)$/i;

/** Folders of repeated answers, of parses, of second opinions and of an archiver's own notes. */
const SKIPPED: ReadonlySet<string> = new Set(["extra", "dependency", "reliability", "macosx"]);

/** The folders of a path, innermost first: the nearest one that says something decides. */
function folders(path: string): string[] {
  return path.split(/[\\/]/).slice(0, -1).reverse().map(fold);
}

export function isSkipped(name: string): boolean {
  return name.startsWith(".") || SKIPPED.has(fold(name));
}

/** Whether a path within a zip or folder is one of the corpus's own question files. */
export function isQuestionFile(path: string): boolean {
  const segments = path.split(/[\\/]/).filter((segment) => segment !== ".");
  return /\.xml$/i.test(path) && !segments.some(isSkipped);
}

/** The label scheme of the copy that a path lies in. Only the 3- and 2-way copies are marked. */
export function wayOfPath(path: string): number {
  const marks = folders(path).map((folder) => /([235])way$/.exec(folder)?.[1]);
  return Number(marks.find(Boolean) ?? 5);
}

export function corpusOfPath(path: string): SemEvalCorpus | undefined {
  return folders(path)
    .map((folder) => CORPORA.get(folder))
    .find(Boolean);
}

/** SAF keeps each language in a folder of its name. */
export function languageOfPath(path: string): string | undefined {
  const [folder] = folders(path);
  return folder === "english" || folder === "german" ? folder : undefined;
}

export function corpusOfModule(module: string): SemEvalCorpus | undefined {
  if (BEETLE_MODULES.test(fold(module))) return "beetle";
  return SCIENTSBANK_MODULES.test(fold(module)) ? "sciEntsBank" : undefined;
}

/** The split that a folder's name or a `testSet` value stands for. */
export function splitOfName(name: string): SemEvalSplit | undefined {
  return SPLITS.get(fold(name).replace(/^test(?=.)/, ""));
}

export function splitOfPath(path: string): SemEvalSplit | undefined {
  const splits = folders(path).map(splitOfName);
  // Higher up, a folder called `test` or `dev` is a programmer's and not a data set's.
  return splits.find((split, at) => split && (at === 0 || !["dev", "test"].includes(split)));
}
