import { indicesByKey } from "@chalkmark/internal";
import { escapeUTF8 as escaped } from "entities/escape";
import { MarkingError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import type { MarkedClass } from "./class-file.ts";
import { type HandBackOptions, type Paper, type PaperPart, papersOf } from "./papers.ts";

export interface FeedbackSheetsOptions extends HandBackOptions {
  /** The quiz's name, at the top of each sheet. */
  title: string;
}

/** A sheet is laid out as a table, because browsers repeat a table's header on each printed page. */
const STYLE: string = `
body { margin: 0; color: #1d2b2a; font: 11pt/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
article { max-width: 46em; margin: 0 auto; padding: 2em 1em; }
article + article { break-before: page; }
table { width: 100%; table-layout: fixed; border-collapse: collapse; }
header, h2 { display: flex; justify-content: space-between; align-items: baseline; gap: 1.5em; }
header { padding-bottom: 0.5em; border-bottom: 2px solid; }
header p { margin: 0; color: #5d6b69; }
h1 { margin: 0; font-size: 1.5em; }
h2 { margin: 0 0 0.4em; font-size: 1em; break-after: avoid; }
b { white-space: nowrap; }
header b { font-size: 1.5em; }
section { padding: 0.9em 0; border-bottom: 1px solid #dde3e0; }
section p, blockquote { margin: 0.3em 0; white-space: pre-wrap; }
blockquote { padding-left: 0.8em; border-left: 3px solid #dde3e0; font-family: Georgia, serif; }
@media print { article { padding: 0; } }`;

/**
 * One HTML page that prints as a sheet for each student and attempt.
 *
 * @example
 * await writeFile("feedback.html", feedbackSheets(marked, { title: "Forces quiz" }));
 */
export function feedbackSheets(marked: MarkedClass, options: FeedbackSheetsOptions): string {
  checkOptions("feedbackSheets", options, "title attempt feedback");
  const papers = papersOf(marked, options);
  if (papers.length === 0)
    throw new MarkingError("bad-input", "Feedback sheets need a column that names the students.");
  const title = escaped(options.title);
  const attempts = indicesByKey(papers.map(({ total }) => total.student.toLowerCase()));
  const sheets = papers.map((paper) => {
    const { student, attempt } = paper.total;
    const isOneOfSeveral = attempts.get(student.toLowerCase())?.length !== 1;
    const which = `, attempt ${attempt}, which ${paper.counts ? "counts" : "does not count"}`;
    return sheet(isOneOfSeveral ? title + which : title, paper);
  });
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><main>${sheets.join("")}</main></body></html>
`;
}

function sheet(heading: string, { name, total, parts }: Paper): string {
  return `<article><table role="presentation"><thead><tr><td><header><div><p>${heading}</p><h1 dir="auto">${escaped(name)}</h1></div>
<b>${total.mark} / ${total.outOf}</b></header></td></tr></thead><tbody><tr><td>${parts.map(section).join("")}</td></tr></tbody></table></article>
`;
}

function section({ question, mark, outOf, answer, feedback, comment }: PaperPart): string {
  return [
    `<section><h2><span dir="auto">${escaped(question)}</span> <b>${mark} / ${outOf}</b></h2>`,
    answer && `<blockquote dir="auto">${escaped(answer)}</blockquote>`,
    feedback && `<p dir="auto">${escaped(feedback)}</p>`,
    comment && `<p dir="auto"><b>Comment:</b> ${escaped(comment)}</p>`,
    "</section>",
  ].join("");
}
