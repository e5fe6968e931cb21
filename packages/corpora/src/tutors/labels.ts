import { isObject, mapOf } from "@chalkmark/internal";
import { CorporaError, type Place, quote } from "../errors.ts";
import { answerLabel, type LabelNames, tutorLabel } from "../labels.ts";
import { cleanText } from "../text.ts";
import { dimensionName } from "./dimensions.ts";

export type AnnotationReader = (annotation: unknown, where: Place) => Map<string, string>;

/** Reads `annotation` objects. A code becomes its name, and blank labels are left out. */
export function annotationReader(names: LabelNames = {}): AnnotationReader {
  const codeOf = (text: string): string => answerLabel(text).toLowerCase();
  const named = new Map([...mapOf(names)].map(([code, name]) => [codeOf(code), name]));
  return (annotation: unknown, where: Place): Map<string, string> => {
    const labels = new Map<string, string>();
    if (annotation === undefined || annotation === null) return labels;
    const refuse = (reason: string): CorporaError => new CorporaError("bad-record", where, reason);
    if (!isObject(annotation)) throw refuse('"annotation" must be an object of labels.');
    for (const [key, value] of Object.entries(annotation)) {
      if (value === null) continue;
      if (typeof value === "object") throw refuse(`the label ${quote(key)} must be text.`);
      const dimension = dimensionName(key);
      const text = named.get(codeOf(String(value))) ?? String(value);
      const label = dimension === "identity" ? cleanText(text) : spelled(text);
      if (label !== "") labels.set(dimension, label);
    }
    return labels;
  };
}

/** Numbers are read as an answer's points are, so that `1` and `1.0` are one label. */
function spelled(text: string): string {
  return /\p{L}/u.test(text) ? tutorLabel(text) : answerLabel(text);
}
