/// <reference path="./libraries.d.ts" />

export interface Unit {
  /** As js-quantities spells it, or a currency's sign. */
  name: string;
  /** How many of `name` it is. Default 1. */
  worth?: number;
}

export interface Units {
  read(text: string): Unit | undefined;
  /** Undefined where the two measure different things. */
  convert(value: number, from: Unit, to: Unit): number | undefined;
}

/** Those that the library lacks. Its year is 365.24 days, where a school's is 365. */
const OTHERS: readonly [RegExp, Unit][] = [
  [/^(?:\$|dollars?|usd)$/i, { name: "$" }],
  [/^(?:£|gbp)$/i, { name: "£" }],
  [/^(?:€|euros?|eur)$/i, { name: "€" }],
  [/^(?:p|pence)$/, { name: "£", worth: 0.01 }],
  [/^(?:¢|cents?)$/, { name: "$", worth: 0.01 }],
  [/^(?:years?|yrs?)$/i, { name: "d", worth: 365 }],
  [/^months?$/i, { name: "d", worth: 365 / 12 }],
];

/** From the ways that people write units to the library's. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/(?<=[a-z])(?=°)/g, " "],
  [/(?:°|\bdeg(?:rees?)?) ?(?:c|celsius|centigrade)\b|\b(?:celsius|centigrade)\b/gi, "degC"],
  [/(?:°|\bdeg(?:rees?)?) ?(?:f|fahrenheit)\b|\bfahrenheit\b/gi, "degF"],
  [/(?:(?:°|\bdegrees?) ?)?\b(?:K|[Kk]elvins?)\b/g, "degK"],
  [/°/g, "deg"],
  [/^deg([CFK])$/, "temp$1"],
  [/\b(?:square|sq\.?) (\w+)|(\w+) squared/gi, "$1$2^2"],
  [/\b(?:cubic|cu\.) (\w+)|(\w+) cubed/gi, "$1$2^3"],
  [/ (?:per|an?) | ?\/ ?/gi, "/"],
  [/^per |^\//i, "1/"],
  [/\b(k?m)([sh])(?=\^?-\d)/g, "$1*$2"],
  [/\b(?:kmph|kmh|kph)\b/gi, "km/h"],
  [/\bcc\b/g, "cm^3"],
  [/\bha\b/g, "hectare"],
  [/\bkilos?\b/gi, "kg"],
  [/\bNm\b/g, "N*m"],
  [/\bNs\b/g, "N*s"],
  [/(?<=[a-z])-(?=\d)/gi, "^-"],
  [/[()]/g, ""],
  [/ ?[*.] ?| |(?<=[a-z])-(?=[a-z])/gi, "*"],
];
const LONGEST = 50;
/** The library would read "am" as attometres and "as" as attoseconds. */
const WORDS: RegExp =
  /^(?:a[a-z]|at|pm|us|each|counts?|units?|points?|cells?|molecules?|dots?|y[a-z]|z\w*)$/;

export function isMoney({ name }: Unit): boolean {
  return /^[$£€]$/.test(name);
}

let loading: Promise<Units> | undefined;

export function loadUnits(): Promise<Units> {
  loading ??= import("js-quantities").then(({ default: Qty }): Units => {
    const isKnown = (name: string): boolean =>
      /^[\p{L}%]+$/u.test(name) && Qty.parse(`1 ${name}`) !== null;
    const spell = (word: string): string | undefined => {
      const lower = word.toLowerCase();
      const forms = [word, lower, ...(word.length > 3 ? [lower.replace(/s$/, "")] : [])];
      return forms.find((form) => (form === "pm" || !WORDS.test(form)) && isKnown(form));
    };
    return {
      read(text: string): Unit | undefined {
        const other = OTHERS.find(([pattern]) => pattern.test(text));
        if (other || text.length > LONGEST) return other?.[1];
        const [top, ...bottom] = SPELLINGS.reduce(
          (unit, [from, to]) => unit.replace(from, to),
          text,
        ).split("/");
        const factors = [top, ...bottom].flatMap((part, place) =>
          part.split("*").map((factor) => {
            if (factor === "1" && place === 0 && bottom.length > 0) return "";
            const [, word = "", power = "1"] = /^([\p{L}%]+)\^?(-?[1-9]\d?)?$/u.exec(factor) ?? [];
            const name = spell(word);
            const exponent = Number(power) * (place > 0 ? -1 : 1);
            return name && (exponent === 1 ? name : `${name}^${exponent}`);
          }),
        );
        const name = factors.filter(Boolean).join("*");
        // The library refuses powers above 4. Such a unit converts to no other.
        const isKnownPower = !/\^-?(?:[5-9]|\d\d)/.test(name);
        return factors.includes(undefined) || (isKnownPower && !Qty.parse(`1 ${name}`))
          ? undefined
          : { name };
      },
      convert(value: number, from: Unit, to: Unit): number | undefined {
        const scaled = (value * (from.worth ?? 1)) / (to.worth ?? 1);
        if (from.name === to.name) return scaled;
        if (isMoney(from) || isMoney(to)) return undefined;
        try {
          const fits = Qty(1, from.name).isCompatible(Qty(1, to.name));
          return fits ? Qty(scaled, from.name).to(to.name).scalar : undefined;
        } catch {
          return undefined; // The library refuses a temperature below absolute zero.
        }
      },
    };
  });
  return loading;
}
