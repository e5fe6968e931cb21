// Runs one file of cases in a process of its own, so that none inherits another's heap or JIT state.
import { writeFileSync } from "node:fs";
import type { Case, Settings } from "./case.ts";
import { measure, type Row } from "./measure.ts";

const [name, json, out]: string[] = process.argv.slice(2);
const settings: Settings = JSON.parse(json);
const file: { default: Case | Case[] } = await import(
  new URL(`../cases/${name}.ts`, import.meta.url).href
);
const rows: Row[] = [];
for (const bench of [file.default].flat()) {
  const lacksCorpora = bench.needsCorpora && !settings.data;
  const note = lacksCorpora ? "set CHALKMARK_DATA to the corpora" : await bench.skip?.(settings);
  if (note) rows.push({ work: name, status: "skipped", note });
  else rows.push(...(await measure(bench, settings)));
}
writeFileSync(out, JSON.stringify(rows));
