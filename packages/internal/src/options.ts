import { editDistance } from "./edit-distance.ts";

type Words<Text extends string> = Text extends `${infer First} ${infer Rest}`
  ? Words<First> | Words<Rest>
  : Text extends `${infer First}\n${infer Rest}`
    ? Words<First> | Words<Rest>
    : Exclude<Text, "">;

type Keys<Options> = Options extends unknown ? keyof Options & string : never;

/** Accepts any string when the two sets are equal. Otherwise the compiler shows how they differ. */
type Agreeing<Wanted, Listed> = [Exclude<Wanted, Listed> | Exclude<Listed, Wanted>] extends [never]
  ? unknown
  : { missing: Exclude<Wanted, Listed>; extra: Exclude<Listed, Wanted> };

/**
 * Throws if `options` sets anything but the `known` options of the function named `caller`.
 *
 * `known` lists the names with spaces or line breaks between them, and compiles only if they are
 * exactly the keys of the options' type. `elsewhere` maps an option that callers are likely to try
 * to the function that takes it. An option whose value is `undefined` counts as not set.
 *
 * @example
 * checkOptions("stratifiedKFold", options, "labels folds seed", { groups: "stratifiedGroupKFold" });
 */
export type CheckOptions = <Options extends object, Known extends string>(
  caller: string,
  options: Options | undefined,
  known: Known & Agreeing<Keys<Options>, Words<Known>>,
  elsewhere?: Readonly<Record<string, string>>,
) => void;

/** Makes a package's `checkOptions`, which throws the error that `toError` builds. */
export function optionsChecker(toError: (message: string, option: string) => Error): CheckOptions {
  const lists = new Map<string, Set<string>>();
  return (
    caller: string,
    options: unknown,
    known: string,
    elsewhere?: Record<string, string>,
  ): void => {
    if (options === undefined) return;
    if (typeof options !== "object" || options === null || Array.isArray(options)) {
      throw toError(`${caller} takes its options as an object.`, "options");
    }
    let names = lists.get(known);
    if (!names) {
      names = new Set(known.match(/\S+/g));
      lists.set(known, names);
    }
    for (const name of Object.keys(options)) {
      if (names.has(name) || options[name as keyof typeof options] === undefined) continue;
      const advice = adviceOn(name, [...names], elsewhere);
      throw toError(`${caller} has no option ${JSON.stringify(name)}. ${advice}`, name);
    }
  };
}

function adviceOn(name: string, known: string[], elsewhere: Record<string, string> = {}): string {
  if (Object.hasOwn(elsewhere, name)) return `Use ${elsewhere[name]}, which takes it.`;
  const nearest = nearestName(name, known);
  return `${nearest ? `Did you mean "${nearest}"? ` : ""}Its options are ${known.join(", ")}.`;
}

/** The known name that is fewest edits away, if it is close or one name contains the other. */
function nearestName(name: string, known: string[]): string | undefined {
  const fold = (text: string): string => text.toLowerCase().replace(/[-_ ]/g, "");
  const given = fold(name);
  return known
    .map((candidate) => {
      const folded = fold(candidate);
      const edits = editDistance(given, folded);
      const shorter = Math.min(given.length, folded.length);
      const nested = shorter > 2 && (given.includes(folded) || folded.includes(given));
      return { candidate, edits, close: nested || edits <= Math.min(3, Math.ceil(shorter / 2)) };
    })
    .filter(({ close }) => close)
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}
