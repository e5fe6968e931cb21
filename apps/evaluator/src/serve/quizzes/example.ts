/* Everything in this file is model-written. None of it comes from a corpus or a real student. */
import { buffer } from "node:stream/consumers";
import { encodeTable, type TableContent } from "@chalkmark/corpora";
import type { Upload } from "../workspace/stored.ts";

export const EXAMPLE_NAME: string = "Example class (model-written)";

/** Each question has an answer from each student, in order. */
const QUESTIONS: readonly { question: string; scheme: string; answers: string }[] = [
  {
    question: "Why does a puddle disappear on a sunny day?",
    scheme: "the sun heats the water (1); the water evaporates (1)",
    answers: `The sun heats the water, so it evaporates.|It turns into a gas.|it turns into gas|It evaporates.
      |The water soaks into the ground.|The sun warms it up and it turns into a gas.|it evaporates
      |Because the sun is hot.|The sun heats the water and it evaporates|The puddle turns into a gas.
      |The water does not evaporate, the sun drinks it.|It turns into a gas|I don't know|It evaporates
      |The sun warms the puddle and it turns into a gas.|It soaks into the ground.
      |Heat from the sun makes the water evaporate.|The water soaks into the ground`,
  },
  {
    question: "Name two metals that a magnet attracts.",
    scheme: "Any two of: iron, nickel, cobalt, steel",
    answers: `nickel and iron|iron, copper|Steel, colbalt|iron, nickel, gold|Iron and steel|iron and steel
      |copper and aluminium|Iron|cobalt, nickel|steel and tin|Iron and steel.|iron, copper||gold and silver
      |Nickel and iron|iron|stainless steel and iron|all metals`,
  },
  {
    question: "A cyclist rides 300 m in 60 s. What is her speed?",
    scheme: "5 m/s",
    answers: `5 m/s|5|300/60 = 5 m/s|18 km/h|5 m/s|0.2 m/s|5m/s|18000 m/s|5 metres per second|5 km/h|5
      |5 m/s|240|5 m/s|5.0 m/s|0.2 m/s|five m/s|5 m`,
  },
  {
    question: "Why does the bulb go out when the switch is opened?",
    scheme: "there is a gap in the circuit (1); no current flows (1)",
    answers: `There is a gap in the circuit, so no current flows.|The circuit is broken.|the circuit is broken
      |The electricity cannot get round.|The battery runs out.|It breaks the circuit so the current stops.
      |There is a gap.|The switch turns it off.|No current can flow because of the gap in the circuit.
      |The circuit is broken so electricity cannot get round.|The electricity leaks out of the gap.
      |The switch turns it off|Because it is open|The circuit is broken|The circuit is not complete so the current stops.
      |The battery runs out of power.|A gap in the circuit means no current flows.|The current stops.`,
  },
];

/** A form's export and its key. */
export async function exampleFiles(): Promise<Upload[]> {
  const file = async (name: string, table: TableContent): Promise<Upload> => ({
    name,
    bytes: await buffer(encodeTable(name, table)),
  });
  const answers = QUESTIONS.map((one) => one.answers.split("|").map((text) => text.trim()));
  const rows = answers[0].map((_, at) => {
    const student = `S${String(at + 1).padStart(2, "0")}`;
    const login = student.toLowerCase();
    return [student, login, `${login}@example.org`, ...answers.map((own) => own[at])];
  });
  const questions = QUESTIONS.map(({ question }) => question);
  return [
    await file("example.csv", {
      columns: ["Name", "Username", "Email", ...questions],
      rows,
    }),
    await file("example-key.csv", {
      columns: ["question", "mark_scheme"],
      rows: QUESTIONS.map(({ question, scheme }) => [question, scheme]),
    }),
  ];
}
