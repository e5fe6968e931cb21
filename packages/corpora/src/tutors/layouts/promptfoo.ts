import {
  indicesByKey,
  isObject,
  type JsonObject,
  objectOrEmpty,
  withoutThinkingPrefix,
} from "@chalkmark/internal";
import type { Place } from "../../errors.ts";
import { type Cell, cellText } from "../../tables/cell.ts";
import { cleanText, fold } from "../../text.ts";
import { type Chat, historyLine, isMessage, tutorTurn, withDetails } from "../chat.ts";
import { parseCompletion, parseRequest } from "../exchange.ts";
import { savedJson } from "../paths.ts";
import { USUAL } from "../usual.ts";
import { type Layout, textOf } from "./layout.ts";

/** Each test is a dialogue, and each pair of a provider and a prompt is a tutor. */
export const PROMPTFOO: Layout = {
  fields: ["provider", "prompt", "testIdx", "promptIdx"],
  open(records: readonly JsonObject[]): (record: JsonObject, where: Place) => Chat {
    const names = rivalNames(records);
    return (record: JsonObject, where: Place): Chat => {
      const [response, vars] = [objectOrEmpty(record.response), objectOrEmpty(record.vars)];
      const { output } = response;
      const said = typeof output === "string" ? withoutThinkingPrefix(output) : output;
      const [reply] = parseCompletion(said, where) ?? [tutorTurn(JSON.stringify(output))];
      const expected = Object.keys(vars).find((name) => USUAL.expected.includes(fold(name)));
      const shown = Object.entries(vars).filter(([name]) => name !== expected);
      return {
        ...dialogueOf(textOf(objectOrEmpty(record.prompt).raw) ?? "", shown, where),
        replies: [{ ...withDetails(reply, response), author: names.get(rivalKey(record)) }],
        id: textOf(record.testIdx),
        isShared: true,
        expected: expected && vars[expected],
      };
    };
  },
};

/** The results in the file that `promptfoo eval --output` writes. */
export function promptfooResults(json: JsonObject): unknown[] | undefined {
  const results = isObject(json.results) ? json.results.results : json.results;
  return Array.isArray(results) && isObject(results[0]) && "promptIdx" in results[0]
    ? results
    : undefined;
}

/** A prompt of plain text mixes instructions with the dialogue, which is in the variables that it shows. */
function dialogueOf(raw: string, vars: [string, unknown][], where: Place): Chat {
  const messages = [raw, ...vars.map(([, value]) => value)]
    .map(savedJson)
    .find((value) => Array.isArray(value) && isMessage(value[0]));
  if (messages) return parseRequest(messages, where) as Chat;
  const shown = vars
    .map(([name, value]) => ({ name: fold(name), text: cellText(value as Cell).trim() }))
    .filter(
      ({ name, text }) => text !== "" && raw.includes(text) && !/system|instruction/.test(name),
    )
    .sort((a, b) => raw.indexOf(a.text) - raw.indexOf(b.text));
  if (shown.length === 0) return parseRequest(raw, where) as Chat;
  const lines = shown.map(({ name, text }) => {
    const isProblem = shown.length > 1 && /^(problem|question|task|exercise)$/.test(name);
    if (isProblem) return historyLine({ speaker: "Tutor", text: cleanText(text) });
    const { opening, turns } = parseRequest(text, where) as Chat;
    return opening ?? turns.map(historyLine).join("\n");
  });
  return { opening: lines.join("\n"), turns: [] };
}

/** A provider's name, with its prompt's where it ran with several. */
function rivalNames(records: readonly JsonObject[]): Map<string, string> {
  const rivals = [...new Map(records.map((record) => [rivalKey(record), record])).values()];
  const names = new Map<string, string>();
  for (const [provider, rows] of indicesByKey(rivals.map(providerOf))) {
    const labels = rows.map((row) => textOf(objectOrEmpty(rivals[row].prompt).label) ?? "");
    // Unless it is given one, a prompt's label is its whole text.
    const areNames =
      new Set(labels).size === rows.length && labels.every((label) => /^[^\n{]{1,40}$/.test(label));
    for (const [at, row] of rows.entries()) {
      const prompt = areNames ? labels[at] : `prompt ${Number(textOf(rivals[row].promptIdx)) + 1}`;
      names.set(rivalKey(rivals[row]), rows.length > 1 ? `${provider} / ${prompt}` : provider);
    }
  }
  return names;
}

function rivalKey(record: JsonObject): string {
  return `${textOf(record.promptIdx)} ${providerOf(record)}`;
}

function providerOf(record: JsonObject): string {
  const { label, id } = objectOrEmpty(record.provider);
  return textOf(label) ?? textOf(id) ?? textOf(record.provider) ?? "";
}
