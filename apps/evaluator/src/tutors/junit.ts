import type { Demand } from "@chalkmark/assess";
import { indicesByKey, pick } from "@chalkmark/internal";
import junit from "junit-report-builder";
import { type AssessRun, examplesOf } from "./verdict.ts";

const EXAMPLES = 20;

/** A suite for each tutor, and a case for each demand on it. */
export function toJUnit({ verdict }: AssessRun): string {
  const builder = junit.newBuilder();
  const { gates, skipped } = verdict;
  const demands = [...gates, ...skipped];
  for (const [tutor, places] of indicesByKey(demands.map((demand) => demand.tutor))) {
    const suite = builder.testSuite().name(tutor);
    for (const [at, demand] of pick(demands, places).entries()) {
      const test = suite.testCase().className(`chalkmark.${tutor}`).name(nameOf(demand));
      const gate = gates[places[at]];
      if (!gate) test.skipped().standardOutput(forCdata(demand.message));
      else if (gate.passed) test.standardOutput(forCdata(gate.message));
      else {
        // GitLab shows a failure's body and not its message.
        const body = [gate.message, ...examplesOf(gate, verdict, EXAMPLES)].join("\n");
        test.failure(gate.message).stacktrace(forCdata(body));
      }
    }
  }
  return `${builder.build()}\n`;
}

/** The builder escapes only the first `]]>` of a text, so the others are escaped here. */
function forCdata(text: string): string {
  const first = text.indexOf("]]>");
  return text.replaceAll("]]>", (end, at) => (at === first ? end : "]]]]><![CDATA[>"));
}

function nameOf({ check, dimension, minimum, maximum, baseline }: Demand): string {
  const what = check ?? dimension;
  if (baseline !== undefined) return `${what ? `${what} ` : ""}no worse than ${baseline}`;
  return minimum === undefined ? `${what} at most ${maximum}` : `${what} at least ${minimum}`;
}
