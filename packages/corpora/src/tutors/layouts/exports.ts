// Both apps keep every edit and regeneration, as a tree. Only one branch was the conversation.
import { isObject, type JsonObject, objectOrEmpty } from "@chalkmark/internal";
import type { Place } from "../../errors.ts";
import { type Chat, parseTurn, parseTurns, type Turn, tutorTurn } from "../chat.ts";
import { badField, type Layout, textOf } from "./layout.ts";

/** ChatGPT's marks for its sources, which its page draws as links. */
const CITATION: RegExp = /\ue200[^\ue200\ue201]*\ue201|【[^【】†]*†[^【】]*】/g;

export const CHATGPT: Layout = { fields: ["mapping", "current_node"], open: () => readChatGpt };
export const CLAUDE: Layout = { fields: ["chat_messages"], open: () => readClaude };

function readChatGpt(record: JsonObject, where: Place): Chat {
  if (!isObject(record.mapping)) throw badField(where, "mapping", "an object of messages");
  const nodes = new Map(Object.entries(record.mapping));
  const leaf = textOf(record.current_node);
  if (leaf === undefined || !nodes.has(leaf)) {
    throw badField(where, "current_node", 'the id of a message in "mapping"');
  }
  const turns = branch(nodes, leaf, "parent", where).flatMap(({ message }) =>
    isObject(message) ? chatGptTurn(message, textOf(record.default_model_slug), where) : [],
  );
  return { turns, isWhole: true };
}

function chatGptTurn(message: JsonObject, usualModel: string | undefined, where: Place): Turn[] {
  const metadata = objectOrEmpty(message.metadata);
  if (metadata.is_visually_hidden_from_conversation) return [];
  const author = textOf(metadata.model_slug) ?? usualModel;
  const isShown = (message.recipient ?? "all") === "all" && message.channel !== "analysis";
  return parseTurn(message, where).map((turn) =>
    turn.speaker === "Tutor"
      ? tutorTurn(isShown ? turn.text.replace(CITATION, "") : "", author)
      : turn,
  );
}

function readClaude(record: JsonObject, where: Place): Chat {
  const all = record.chat_messages;
  if (!Array.isArray(all)) throw badField(where, "chat_messages", "a list of messages");
  const linked = all.filter(isObject).filter((message) => message.parent_message_uuid);
  const nodes = new Map(all.filter(isObject).map((message) => [textOf(message.uuid), message]));
  // Older exports name no parents, and hold one branch only.
  const isTree = linked.some((message) => nodes.has(textOf(message.parent_message_uuid)));
  const named = textOf(record.current_leaf_message_uuid);
  const leaf = named && nodes.has(named) ? named : textOf(linked.at(-1)?.uuid);
  return {
    turns: parseTurns(isTree ? branch(nodes, leaf, "parent_message_uuid", where) : all, where),
    isWhole: true,
  };
}

/** The nodes from the root down to a leaf. */
function branch(
  nodes: ReadonlyMap<string | undefined, unknown>,
  leaf: string | undefined,
  parent: string,
  where: Place,
): JsonObject[] {
  const path: JsonObject[] = [];
  for (let node = nodes.get(leaf); isObject(node); node = nodes.get(textOf(node[parent]) ?? "")) {
    if (path.push(node) > nodes.size)
      throw badField(where, parent, "an earlier message, but the messages form a loop");
  }
  return path.reverse();
}
