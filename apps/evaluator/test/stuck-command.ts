// A command that guards its output, says "ready", and then never ends: in the middle of a write,
// in a loop that never yields, or waiting to be asked to stop.
import { once } from "node:events";
import { writeSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { guardOutputs } from "../src/shell/guard-outputs.ts";
import { handleSignals } from "../src/shell/signals.ts";
import { Terminal } from "../src/shell/terminal.ts";

const [where, out] = process.argv.slice(2);
const { stdout, stderr } = process;
const terminal = new Terminal({ stdout, stderr, ...handleSignals() });
await guardOutputs({ inputs: [], outputs: [out] }, terminal);

async function* half() {
  yield "a student's answer";
  writeSync(1, "ready");
  await setTimeout(60_000);
}

if (where === "writing") await writeFileAtomic(out, half());
else if (where === "computing") {
  await writeFileAtomic(out, "");
  writeSync(1, "ready");
  for (const end = Date.now() + 60_000; Date.now() < end; );
} else {
  terminal.stopGently();
  const waiting = setInterval(() => {}, 1000);
  writeSync(1, "ready");
  await once(terminal.signal, "abort");
  await writeFileAtomic(out, `saved after ${terminal.signal.reason}`);
  clearInterval(waiting);
}
