import { checkOptions } from "../options.ts";
import { mostOf } from "./arithmetic.ts";
import { checkScheme } from "./check.ts";
import { marksText } from "./describe.ts";
import { withoutBlanks } from "./points.ts";
import { readScheme } from "./read.ts";
import type { Point, Scheme, SchemeOptions } from "./types.ts";

/**
 * A text that `readScheme`, with the same options, reads as this scheme. It is in words where they
 * can say it, and otherwise JSON.
 *
 * @example
 * await writeScheme({ points: [{ accept: ["heat", "warmth"] }, { accept: ["fuel"], marks: 2 }] });
 * // "heat // warmth (1)\nfuel (2)"
 */
export async function writeScheme(scheme: Scheme, options: SchemeOptions = {}): Promise<string> {
  checkOptions("writeScheme", options, "question outOf");
  const text = linesOf(checkScheme(scheme, "The scheme")).join("\n");
  const isSame = canonical(await readScheme(text, options)) === canonical(scheme);
  return isSame ? text : JSON.stringify(scheme);
}

function linesOf(scheme: Scheme): string[] {
  const {
    answers = [],
    points = [],
    groups = [],
    levels = [],
    counts = [],
    partial = [],
    any,
    outOf,
  } = scheme;
  const isBanded = levels.length + counts.length > 0;
  return [
    ...levels.map(
      ({ from, to, descriptor }, at) =>
        `Level ${levels.length - at} (${from < to ? `${from}-` : ""}${marksText(to)}): ${descriptor}`,
    ),
    ...counts
      .flatMap((mark, made) =>
        mark === counts[made - 1] ? [] : `${marksText(mark)}: ${made} of these`,
      )
      .reverse(),
    isBanded && points.length > 0 && "Key points:",
    any !== undefined && `Any ${any} from:`,
    points.length === 0 && answers.join(" // "),
    ...points.flatMap((point, at) => {
      const group = groups.find((one) => one.points[0] === at);
      return [
        group?.isAlternative && "OR",
        group?.most && `Max ${marksText(group.most)}:`,
        lineOf(point, isBanded),
      ];
    }),
    ...(points.length > 0 ? answers : []).map(
      (answer) => `An answer of ${answer} scores full marks`,
    ),
    ...partial.map(({ answer, share }) => `Allow ${marksText(share * (outOf ?? 1))} for ${answer}`),
    scheme.isOpen && "Accept any other suitable answer",
    ...(scheme.reject ?? []).map((text) => `Do not accept ${text}`),
    ...(scheme.ignore ?? []).map((text) => `Ignore ${text}`),
    outOf !== undefined && !isBanded && outOf !== mostOf(scheme) && `Total: ${marksText(outOf)}`,
    ...(scheme.unread ?? []),
  ].filter((line): line is string => Boolean(line));
}

function lineOf(point: Point, isBanded: boolean): string {
  const { accept, also = [], marks = 1, label, reject = [], needs = [] } = point;
  const text = [
    label && `${label}:`,
    [accept, ...also].map((wordings) => wordings.join(" // ")).join(" AND "),
    point.orReverse && "ORA",
    point.inOrder && "(must be in this order)",
    ...reject.map((wording) => `(do not accept ${wording})`),
    ...needs.map((other) => `(dependent on MP${other + 1})`),
  ]
    .filter(Boolean)
    .join(" ");
  if (marks < 0) return `${marks} if ${text}`;
  return isBanded
    ? `• ${text}`
    : `${text} (${marks % 1 > 0 || marks > 9 ? marksText(marks) : marks})`;
}

/** Equal for two schemes that differ only in defaults and in the order of their fields. */
function canonical(scheme: Scheme): string {
  const points = scheme.points?.map((point) => ({ ...point, marks: point.marks ?? 1 }));
  const filled = { ...scheme, points, outOf: scheme.outOf ?? mostOf(scheme) };
  return JSON.stringify(filled, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(withoutBlanks(value)).sort())
      : value,
  );
}
