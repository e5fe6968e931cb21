import { tableFormat } from "@chalkmark/corpora";
import { openClass } from "@chalkmark/marking";
import { openInput } from "../grade/input.ts";
import { asFlags } from "../shell/as-flags.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { askWhoseMarks, type ClassFile, readClassFile, readEarlier } from "./class-file.ts";
import { findingsOf, subgroupsIn } from "./findings.ts";
import { checkGradebookFlags, gradebookOf } from "./gradebook.ts";
import { markedTable } from "./marked-table.ts";
import { openModels, suggestEncoder } from "./models.ts";
import type { MarkOptions } from "./options.ts";
import { deliver } from "./output.ts";
import { isSameFile, losesNothing, protectMarks } from "./replacing.ts";
import { totalsOf } from "./totals.ts";

export async function runMark(
  path: string,
  options: MarkOptions,
  terminal: Terminal,
): Promise<void> {
  const { out, report, key, learnFrom = [], gradebook, force, seed } = options;
  const { signal } = terminal;
  if (out !== undefined) tableFormat(out);
  checkGradebookFlags(options);
  const warnings: string[] = [];
  const onWarning = (message: string): void => {
    warnings.push(asFlags(message));
    terminal.warn(message);
  };
  let reading: Promise<ClassFile> | undefined;
  const read = (): Promise<ClassFile> => {
    reading ??= openInput(path, options, terminal, { needReferences: false, onWarning }).then(
      (table) => readClassFile(table, signal),
    );
    return reading;
  };
  const inPlace = gradebook === undefined && (await isSameFile(path, out));
  const keepMarks = async (target: string): Promise<void> => {
    if (!inPlace)
      await protectMarks(target, gradebook ? [] : (await read()).answers, options, signal);
  };
  const mayReplace = async (target: string, unchanged: boolean): Promise<boolean | string> => {
    await keepMarks(target);
    return unchanged || (gradebook === undefined && losesNothing(target, await read(), inPlace));
  };
  const inputs = [inPlace ? undefined : path, key, ...learnFrom];
  await guardOutputs({ inputs, outputs: [{ path: out, mayReplace }, report], force }, terminal);
  if (force && out !== undefined) await keepMarks(out);

  const file = await read();
  if (file.answers.length === 0) throw new UsageError(`${path} has no answers to mark.`);
  askWhoseMarks(file, onWarning);
  const by = options.by === undefined ? undefined : subgroupsIn(file, options.by);
  const earlier = await readEarlier(options, signal);
  suggestEncoder(file.answers, options, onWarning);
  const models = await openModels(options, terminal);
  const marking = await openClass(file.answers, {
    ...terminal.job,
    ...models,
    learnFrom: earlier,
    onWarning,
  });
  if (earlier.length > 0 && marking.questions.every(({ earlierMarks }) => earlierMarks === 0))
    onWarning(
      `none of the marked questions in ${learnFrom.join(" or ")} is the same as one here, so nothing was learnt from it.`,
    );
  const results = marking.results();
  const totals = totalsOf(file, marking, onWarning);
  const findings = findingsOf(marking, results, totals, { by, seed });
  const table = gradebook
    ? gradebookOf(gradebook, marking, results, totals, options)
    : markedTable(file, results, totals, (key ?? options.keySheet) !== undefined);
  await deliver(table, findings, options, terminal);
  if (report === undefined) return;
  const [{ writeReport }, { markReport }] = await Promise.all([
    import("../report/index.ts"),
    import("./report.ts"),
  ]);
  await writeReport(report, markReport(path, findings, warnings));
  terminal.note(`Wrote the report to ${report}.`);
}
