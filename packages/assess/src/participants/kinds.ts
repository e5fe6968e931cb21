import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import type { Lexicon } from "./shared/similarity.ts";

type Loading = Promise<Member<AnswerInput>>;

/** Makes a member once, so that all folds share what it has worked out about each answer. */
function withLexicon(
  load: () => Promise<(lexicon: Lexicon) => Member<AnswerInput>>,
): () => Loading {
  let member: Loading | undefined;
  const create = async (): Loading => {
    const { loadLexicon } = await import("./shared/similarity.ts");
    return (await load())(await loadLexicon());
  };
  return (): Loading => {
    member ??= create();
    return member;
  };
}

/** The members of the SemEval participants' presets. None is loaded until it is used. */
export const STYLE_KINDS: readonly [kind: string, load: () => Loading][] = [
  ["softcardinality", async (): Loading => (await import("./softcardinality.ts")).member],
  ["ets", async (): Loading => (await import("./ets.ts")).member],
  ["cngl", async (): Loading => (await import("./cngl.ts")).member],
  ["comet", withLexicon(async () => (await import("./comet.ts")).createMember)],
  ["ehu-alm", withLexicon(async () => (await import("./ehu-alm.ts")).createMember)],
  ["celi", withLexicon(async () => (await import("./celi.ts")).createMember)],
  ["cu", withLexicon(async () => (await import("./cu.ts")).createMember)],
  ["ukp-biu", withLexicon(async () => (await import("./ukp-biu.ts")).createMember)],
  ["ukp-biu-words", withLexicon(async () => (await import("./ukp-biu.ts")).createWordsMember)],
  ["limsiiles", withLexicon(async () => (await import("./limsiiles.ts")).createMember)],
];
