import type { Draft } from "../answers/draft.ts";
import { gather } from "./columns.ts";
import type { FieldReader, QuestionColumns, Tool } from "./types.ts";

/** `Grade/10.00`, in any language. */
const GRADE: RegExp = /^[\p{L} ]{1,30}\/ ?\d+([.,]\d+)?$/u;
const numbered = (words: string): RegExp =>
  new RegExp(String.raw`^(?:${words}) ?(\d[\w.]{0,15})$`, "i");
const HEADERS = {
  answer: numbered("response|antwort|réponse|respuesta|antwoord|resposta|risposta") as RegExp,
  question: numbered("question|frage|pregunta|vraag|questão|pergunta|domanda") as RegExp,
  reference: numbered(
    "right answer|richtige antwort|réponse correcte|bonne réponse|respuesta correcta|" +
      "juiste antwoord|resposta (?:correta|certa)|risposta (?:corretta|esatta)",
  ) as RegExp,
};

/** The quiz's Responses report: a row for each attempt, with `-` for whatever is missing. */
export const moodle: Tool = {
  ids: "position",
  recognises(columns: readonly string[]): boolean {
    const questions = gather(columns, HEADERS);
    if (questions.some(({ fields }) => fields.has("reference"))) return true;
    return questions.length > 0 && columns.some((header) => GRADE.test(header.trim()));
  },
  questions: (columns: readonly string[]): QuestionColumns[] => gather(columns, HEADERS),
  isSubmitted(field: FieldReader): boolean {
    const state = field(/^(state|status)$/i);
    if (/^(in progress|overdue|never submitted|not yet started)/i.test(state)) return false;
    return field(GRADE) !== "-" || /^(finished|submitted)/i.test(state);
  },
  read(draft: Draft): Draft | undefined {
    const answer = draft.answer === "-" ? "" : draft.answer;
    if (draft.question === "-" && !answer) return undefined;
    const question = draft.question === "-" ? undefined : draft.question;
    return {
      ...draft,
      answer,
      question,
      references: draft.references.filter((text) => text !== "-"),
    };
  },
};
