import { html, raw } from "hono/html";
import { COLOURS } from "../../report/palette.ts";

export interface Paper {
  name: string;
  attempt?: number;
  mark?: number;
  outOf: number;
  parts: Part[];
}

interface Part {
  question: string;
  mark: number;
  outOf: number;
  /** Absent for a question that the quiz tool scored. */
  answer?: string;
  feedback?: string;
  comment?: string;
}

type Markup = ReturnType<typeof html>;

const STYLE: string = `
body { margin: 0; color: ${COLOURS.ink}; font: 11pt/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
article { max-width: 46em; margin: 0 auto; padding: 2em 1em; }
article + article { break-before: page; }
header, h2 { display: flex; justify-content: space-between; align-items: baseline; gap: 1.5em; }
header { padding-bottom: 0.5em; border-bottom: 2px solid; }
header p { margin: 0; color: ${COLOURS.muted}; }
h1 { margin: 0; font-size: 1.5em; }
h2 { margin: 0 0 0.4em; font-size: 1em; }
b { white-space: nowrap; }
header b { font-size: 1.5em; }
section { padding: 0.9em 0; border-bottom: 1px solid ${COLOURS.line}; break-inside: avoid; }
section p, blockquote { margin: 0.3em 0; white-space: pre-wrap; }
blockquote { padding-left: 0.8em; border-left: 3px solid ${COLOURS.line}; font-family: Georgia, serif; }
@media print { article { padding: 0; } }`;

/** One page that prints as a sheet for each student. `html` escapes every value. */
export async function feedbackSheets(title: string, papers: readonly Paper[]): Promise<string> {
  return String(
    await html`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${raw(STYLE)}</style></head>
<body><main>${papers.map((paper) => sheet(title, paper))}</main></body></html>
`,
  );
}

function sheet(title: string, { name, attempt, mark, outOf, parts }: Paper): Markup {
  return html`<article><header><div><p>${title}${attempt && `, attempt ${attempt}`}</p><h1 dir="auto">${name}</h1></div>
<b>${mark} / ${outOf}</b></header>${parts.map(section)}</article>
`;
}

function section({ question, mark, outOf, answer, feedback, comment }: Part): Markup {
  return html`<section><h2><span dir="auto">${question}</span> <b>${mark} / ${outOf}</b></h2>
${answer && html`<blockquote dir="auto">${answer}</blockquote>`}${feedback && html`<p>${feedback}</p>`}
${comment && html`<p dir="auto"><b>Comment:</b> ${comment}</p>`}</section>`;
}
