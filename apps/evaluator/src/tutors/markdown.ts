import { printableLine } from "../shell/printable.ts";
import { formatTable, type Table } from "../shell/text-table.ts";
import { CHECK_NOTE, checkTable, SHARE_NOTE, tutorTable } from "./tables.ts";
import { type AssessRun, examplesOf, headline, untested } from "./verdict.ts";

const EXAMPLES = 5;

/** A summary for a pull request or a CI job's page. */
export function toMarkdown(run: AssessRun): string {
  const { verdict, name, scope, warnings } = run;
  const failures = verdict.gates
    .filter(({ passed }) => !passed)
    .flatMap((gate) => [
      `- **${text(gate.message)}**`,
      ...examplesOf(gate, verdict, EXAMPLES).map((line) => `  - ${text(line)}`),
    ]);
  const parts = [
    `## ${headline(run)}`,
    `Replies from ${text(name)}.`,
    failures.join("\n"),
    ...["### Checks", CHECK_NOTE, table(checkTable(verdict))],
    ...["### Dimensions", SHARE_NOTE, table(tutorTable(verdict))],
    [...untested(run), ...warnings, scope].map((note) => `- ${text(note)}`).join("\n"),
  ];
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

function table(content: Table): string {
  const { rows, numeric } = formatTable(content);
  const line = (cells: readonly string[]): string => `| ${cells.join(" | ")} |`;
  const rule = line(numeric.map((right) => (right ? "---:" : "---")));
  return [line(content.columns.map(text)), rule, ...rows.map((row) => line(row.map(text)))].join(
    "\n",
  );
}

/** A tutor's words stay words: no markup, link, formula or mention of a person. */
function text(content: string): string {
  return printableLine(content, 1000)
    .replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`)
    .replace(/[\\`*_[\]|~$]|(?<!&)#|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replace(/@(?=\w)/g, "@&#8203;");
}
