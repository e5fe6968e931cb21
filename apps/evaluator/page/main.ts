import { describeModels, gradeAnswers, gradeFile, Refusal, trainingFile, useToken } from "./api.ts";
import { find, lines, saveFile, showMessages } from "./dom.ts";
import { DropZone } from "./drop-zone.ts";
import { Review } from "./review.ts";

/** Model-written. */
const EXAMPLE: Record<string, string> = {
  question: "Why does a puddle disappear on a sunny day?",
  references: "The sun heats the water, so it evaporates and goes into the air as water vapour.",
  answer: "The water evaporates because the sun heats it.",
};

const review: Review = new Review();
const typed: HTMLFormElement = find("#typed");
const upload: HTMLFormElement = find("#upload");
const unlock: HTMLFormElement = find("#unlock");
const answersZone: DropZone = new DropZone("#drop-file", submitFile);
const keyZone: DropZone = new DropZone("#drop-key", () => {
  find("#remove-key").hidden = false;
  submitFile();
});
/** Counts uploads, so that the slow reply to one cannot replace the reply to a later one. */
let uploads: number = 0;

/** Shows that work is under way, and then its warnings or its failure. */
async function attempt(doing: string, work: () => Promise<readonly string[]>): Promise<void> {
  showMessages("busy", [doing]);
  try {
    showMessages("warning", await work());
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) unlock.hidden = false;
    showMessages("error", [error instanceof Error ? error.message : String(error)]);
  }
}

function mayDiscard(): boolean {
  return !review.unsaved || confirm("Discard the corrections that you have not downloaded?");
}

function submitTyped(): void {
  const fields = new FormData(typed);
  const answer = {
    question: String(fields.get("question")).trim() || undefined,
    references: lines(fields.get("references")),
    answer: String(fields.get("answer")),
  };
  void attempt("Grading…", async () => {
    const graded = await gradeAnswers([answer]);
    review.add([answer], graded);
    review.revealLast();
    return graded.warnings;
  });
}

function submitFile(): void {
  const { file } = answersZone;
  if (!file || !mayDiscard()) return;
  const fields = new FormData(upload);
  const form = new FormData();
  form.set("file", file);
  if (keyZone.file) form.set("key", keyZone.file);
  for (const name of ["sheet", "encoding"]) {
    for (const value of lines(fields.get(name))) form.set(name, value);
  }
  for (const column of lines(fields.get("columns"))) form.append("column", column);
  const turn = ++uploads;
  void attempt(`Grading ${file.name}…`, async () => {
    const graded = await gradeFile(form);
    if (turn !== uploads) return [];
    review.clear();
    review.add(graded.answers, graded);
    return graded.warnings;
  });
}

function download(): void {
  void attempt("Preparing the file…", async () => {
    const answers = review.labelled(find<HTMLInputElement>("#only-checked").checked);
    if (answers.length === 0) return ["No answer is checked yet."];
    saveFile("graded-answers.csv", await trainingFile(answers));
    review.unsaved = false;
    return [];
  });
}

function removeKey(): void {
  keyZone.clear();
  find("#remove-key").hidden = true;
}

function clear(): void {
  if (!mayDiscard()) return;
  uploads++;
  review.clear();
  answersZone.clear();
  removeKey();
  showMessages("warning", []);
}

function tryExample(): void {
  for (const [name, text] of Object.entries(EXAMPLE)) {
    find<HTMLTextAreaElement>(`[name=${name}]`, typed).value = text;
  }
  submitTyped();
}

function connect(): void {
  useToken(String(new FormData(unlock).get("token")).trim());
  void attempt("Connecting…", async () => {
    await describeModels();
    unlock.hidden = true;
    return [];
  });
}

// Left to itself, the browser would leave the page for a form's target or for a dropped file.
for (const name of ["submit", "dragover", "drop"]) {
  document.addEventListener(name, (event) => event.preventDefault());
}
document.addEventListener("drop", (event) => answersZone.take(event.dataTransfer?.files[0]));
window.addEventListener("beforeunload", (event) => {
  if (review.unsaved) event.preventDefault();
});
typed.addEventListener("submit", submitTyped);
upload.addEventListener("submit", submitFile);
unlock.addEventListener("submit", connect);
find("#example").addEventListener("click", tryExample);
find("#download").addEventListener("click", download);
find("#remove-key").addEventListener("click", removeKey);
find("#clear").addEventListener("click", clear);
find("#more").addEventListener("click", () => review.showMore());
connect();
