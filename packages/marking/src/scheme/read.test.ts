import { expect, test } from "vitest";
import { marksInQuestion } from "./counts.ts";
import { describeScheme } from "./describe.ts";
import { readScheme } from "./read.ts";

/** A scheme in brief: `=` before whole answers, a point's marks before it, `!` before refusals. */
async function brief(text, options) {
  const { answers, points = [], any, reject, ignore, outOf } = await readScheme(text, options);
  const refused = (texts) => (texts ? `!${texts.join("|")}` : "");
  return [
    any && `any ${any}`,
    answers && `=${answers.join("|")}`,
    ...points.map(
      ({ marks, part, accept, reject }) => `${marks} ${part ?? accept.join("|")}${refused(reject)}`,
    ),
    refused(reject),
    ignore && `~${ignore.join("|")}`,
    outOf && `/${outOf}`,
  ]
    .filter(Boolean)
    .join(" # ");
}

test.each([
  ["1 mark each for: heat / warmth; light", "1 heat|warmth # 1 light # /2"],
  [
    "One mark for each correct point:\n- heat\n- light\n- fuel\n(max 2)",
    "1 heat # 1 light # 1 fuel # /2",
  ],
  ["heat, fuel and oxygen (1 mark each)", "1 heat # 1 fuel # 1 oxygen # /3"],
  ["2 marks each: it floats; it melts", "2 it floats # 2 it melts # /4"],
  ["½ mark each for red, blue", "0.5 red # 0.5 blue # /1"],
  ["1 mark each for any two from: a cat; a dog; a rat", "any 2 # 1 a cat # 1 a dog # 1 a rat # /2"],
  ["Any two of: iron, nickel or cobalt", "any 2 # 1 iron # 1 nickel # 1 cobalt # /2"],
  ["ANY 2 FROM iron / nickel / cobalt", "any 2 # 1 iron # 1 nickel # 1 cobalt # /2"],
  ["Any two of: iron/Fe, nickel/Ni, cobalt", "any 2 # 1 iron|Fe # 1 nickel|Ni # 1 cobalt # /2"],
  ["Any one from:\n• wind\n• solar (accept sunlight)", "any 1 # 1 wind # 1 solar|sunlight # /1"],
  ["coal, oil, gas (any two)", "any 2 # 1 coal # 1 oil # 1 gas # /2"],
  ["Two of: coal, oil, gas; accept peat", "any 2 # 1 coal # 1 oil # 1 gas # 1 peat # /2"],
  [
    "Any two of: coal, oil, gas. Do not accept wood, petrol",
    "any 2 # 1 coal # 1 oil # 1 gas # !wood|petrol # /2",
  ],
  ["Any two of: coal, oil, gas (ignore fuel)", "any 2 # 1 coal # 1 oil # 1 gas # ~fuel # /2"],
  ["Any two of: 1. coal 2. oil 3. gas", "any 2 # 1 coal # 1 oil # 1 gas # /2"],
  ["water evaporates (1) and salt stays (1)", "1 water evaporates # 1 salt stays # /2"],
  ["it melts [1]; it flows [2]", "1 it melts # 2 it flows # /3"],
  ["it melts (1 mark) (accept thaws), it flows (2 marks)", "1 it melts|thaws # 2 it flows # /3"],
  [
    "1. it melts - 1 mark\n2. it flows - 1 mark\nAllow it runs",
    "1 it melts # 1 it flows|it runs # /2",
  ],
  ["1 mark for heat, 2 marks for saying that it melts", "1 heat # 2 it melts # /3"],
  ["1 mark: heat\n1 mark: light", "1 heat # 1 light # /2"],
  ["9.8 ± 0.1 m/s^2 (1 mark for the value, 1 for the unit)", "1 value # 1 unit # /2"],
  ["12 N. 1 mark for correct number and 1 mark for units", "1 value # 1 unit # /2"],
  ["12 (1 mark for 3 x 4)", "=12 # 1 3 x 4 # /2"],
  ["heat (1) fuel (2) air (1)", "1 heat # 2 fuel # 1 air # /4"],
  ["Award:\n1 mark for heat\n1 mark for fuel", "1 heat # 1 fuel # /2"],
  ["Two from coal, oil, gas", "any 2 # 1 coal # 1 oil # 1 gas # /2"],
  ["Condensation (2 marks)", "=Condensation # /2"],
  ["Condensation (do not accept evaporation)", "=Condensation # !evaporation"],
  [
    "Condensation. Accept: condensing. Don't accept boiling or melting",
    "=Condensation|condensing # !boiling|melting",
  ],
  ["carbon dioxide [allow CO2; reject CO]", "=carbon dioxide|CO2 # !CO"],
  ["mitochondria\nACCEPT mitochondrion\nIGNORE cell", "=mitochondria|mitochondrion # ~cell"],
  ["weight (not mass)", "=weight # !mass"],
  ["turns into a gas (accept vapour for gas)", "=turns into a gas|turns into a vapour"],
  ["9.8 (accept 9.7 to 9.9)", "=9.8|9.7 to 9.9"],
  ["9.8 N (accept 9.7-9.9 or 10)", "=9.8 N|9.7 to 9.9 N|10 N"],
  ["45 (accept 44-46)", "=45|44 to 46"],
  ["9.8 or 10 N/kg", "=9.8 N/kg|10 N/kg"],
  ["M1 100/20 A1 5 m/s", "=5 m/s # 1 100/20 # 1 5 m/s # /2"],
  ["F = ma (1)\n= 2 x 5 (1)\n= 10 N (1)", "=10 N # 1 F = ma # 1 2 x 5 # 1 10 N # /3"],
  ["30 J (2 marks). Allow 1 mark for 10 x 3", "=30 J # 1 10 x 3 # /2"],
  ["5 N - 1 mark for answer, 1 mark for units", "1 value # 1 unit # /2"],
  ["it melts ✓ it flows ✓", "1 it melts # 1 it flows # /2"],
  ["(1) it melts (1) it flows", "1 it melts # 1 it flows # /2"],
  ["wires; pipes; coins (1 each, max 2)", "1 wires # 1 pipes # 1 coins # /2"],
  ["e.g. wind, solar etc.", "any 1 # 1 wind # 1 solar # /1"],
  ["USSR/Russia/Soviet Union", "=USSR|Russia|Soviet Union"],
  ["the force is zero / no acceleration", "=the force is zero|no acceleration"],
  ["Evaporation or boiling. Not melting.", "=Evaporation|boiling # !melting"],
  ["Venus - not Mercury!", "=Venus # !Mercury"],
  ["Diffusion [A: osmosis] [R: active transport]", "=Diffusion|osmosis # !active transport"],
  ["Washington DC (Washington is fine)", "=Washington DC|Washington"],
  ["Na (must be a capital N)", "=Na"],
  ["Must mention chloroplasts", "=chloroplasts"],
  ["Hydrogen (H2)", "=Hydrogen|H2"],
  ["(Alexander) Fleming", "=Alexander Fleming|Fleming"],
  ["25 cm (allow +/- 0.5)", "=25 cm|25 ± 0.5 cm"],
  ["friction / drag / air resistance", "=friction|drag|air resistance"],
  ["carbon dioxide/CO2", "=carbon dioxide|CO2"],
  ["less/reduced friction owtte", "=less friction|reduced friction"],
  ["(kinetic) energy", "=kinetic energy|energy"],
  ["sun OR star", "=sun|star"],
  ["0.5 / 1/2 / 50%", "=0.5|1/2|50%"],
])("reads %j", async (text, wanted) => {
  expect(await brief(text)).toBe(wanted);
});

test.each([
  "3/4",
  "3 / 4",
  "45 km/h",
  "m/s",
  "5 metres/second",
  "(x+1)/2",
  "distance / time",
  "density = mass / volume",
  "TCP/IP",
  "x = 2 or x = 3",
  "9/11/1989",
  "f(x) = 2x",
  "Reject the null hypothesis",
  "p < 0.05, so do not accept the null hypothesis",
  "Lists are ordered, allow duplicates and can change.",
  "Acids donate protons and bases accept them.",
  "Two ways: (1) heat it, (2) stir it",
  "The boiling point is the maximum temperature.",
  "Mercury, Venus, Earth",
  "The gap between any two of the poles, posts or pegs",
  "She felt (or saw) it land on the back of her arm.",
  "def f(n):\n    return g(n - 1)",
])("leaves %j as one answer", async (text) => {
  expect(await readScheme(text)).toEqual({ answers: [text] });
});

test("takes items for points where the marks or the question say so", async () => {
  expect(await brief("it melts; it flows", { outOf: 2 })).toBe("1 it melts # 1 it flows # /2");
  expect(await brief("it melts; it flows", { outOf: 1 })).toBe("=it melts; it flows");
  expect(await brief("iron, nickel, cobalt", { question: "Name two metals.", outOf: 2 })).toBe(
    "any 2 # 1 iron # 1 nickel # 1 cobalt # /2",
  );
  expect(
    await brief("1 mark each: a; b; c; d", { question: "Name two and explain each.", outOf: 4 }),
  ).not.toContain("any");
  expect(await brief("neon, argon or xenon", { question: "Name a noble gas." })).toBe(
    "any 1 # 1 neon # 1 argon # 1 xenon # /1",
  );
  expect(await brief("glucose and oxygen", { question: "What are the products?", outOf: 2 })).toBe(
    "1 glucose # 1 oxygen # /2",
  );
  expect(await brief(["oxygen", "Do not accept air"])).toBe("=oxygen # !air");
  expect(await readScheme(["Paris", "Lyon (50% of the marks)"])).toEqual({
    answers: ["Paris"],
    partial: [{ answer: "Lyon", share: 0.5 }],
  });
});

test.each([
  ["Why? (3 marks)", 3],
  ["Why? [2]", 2],
  ["Name two. (2)", 2],
  ["Why? /3", 3],
  ["Name it (1 mark) and explain (2 marks).", 3],
  ["Why? (1.5 pts)", 1.5],
  ["Solve equation (2)", undefined],
  ["A team has 3 points. Why?", undefined],
])("finds the marks in %j", (question, marks) => {
  expect(marksInQuestion(question)).toBe(marks);
});

test("says how it read a scheme", async () => {
  expect(describeScheme(await readScheme("Any one of: coal / peat (not wood), oil"), 1)).toEqual([
    "Any 1 of these 2:",
    '1 mark for "coal" or "peat", but not "wood"',
    '1 mark for "oil"',
  ]);
});
