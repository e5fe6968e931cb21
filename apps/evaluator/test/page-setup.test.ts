import { describeWith } from "@chalkmark/internal/test";
import { afterAll, beforeAll, expect, test } from "vitest";
import { useChromium } from "./browser.ts";
import { builtServer } from "./built.ts";
import { button, drop, link, soon } from "./page.ts";
import { csv, quizClient } from "./quiz-client.ts";

describeWith("browser", "setting up a quiz in the marking page", () => {
  const open = useChromium();
  let server: Awaited<ReturnType<typeof builtServer>>;
  let api: ReturnType<typeof quizClient>;
  beforeAll(async () => {
    server = await builtServer(["--no-store"]);
    api = quizClient(server);
  });
  afterAll(() => server.kill());

  const [CORK, GAS] = ["Why does a cork float?", "Which gas do plants give off?"];
  const form = () =>
    csv("form.csv", `Name,${CORK},${GAS}`, "Ada,it is light,oxygen", "Ben,air,smoke");
  const severalRows = () =>
    csv(
      "rows.csv",
      "Question,Answer",
      `${CORK},less dense`,
      `${CORK},low density`,
      `${GAS},oxygen`,
      `${GAS},O2`,
    );
  async function openQuiz(...files: File[]) {
    const quiz = await api.add(...files);
    const page = await open(`${server.page}#/quiz/${quiz.id}/setup`);
    const first = page.getByRole("region", { name: "Question 1" });
    const stored = async () => (await api.call(`/${quiz.id}`)).questions[0];
    return { quiz, page, first, stored, scheme: first.getByLabel("Mark scheme") };
  }

  test("a second file is asked about, takes its role, and is removed and brought back", async () => {
    const { page, first, scheme } = await openQuiz(form());
    await first.getByLabel("Out of").fill("2");
    await drop(page, severalRows());
    await button(page, "The key").dblclick();
    await soon(() => scheme.inputValue()).toBe("less dense");
    await first.getByText("Read as, out of 2").waitFor();
    await button(page, "Remove rows.csv").click();
    await soon(() => scheme.inputValue()).toBe("");
    await button(page, "Undo").click();
    await soon(() => scheme.inputValue()).toBe("less dense");
    expect(await page.getByLabel("Role of rows.csv").inputValue()).toBe("key");
  });

  test("a scheme outlasts a failed save, a reload and text in Out of", async () => {
    const { page, first, scheme, stored } = await openQuiz(form());
    await first.getByLabel("Out of").fill("lots");
    await page.route("**/v1/quizzes/*", (route) =>
      route.request().method() === "PATCH" ? route.abort() : route.continue(),
    );
    await scheme.pressSequentially("it is less dense");
    // A closing tab sends once more, and that request can slip past the route.
    await page.evaluate(
      'addEventListener("visibilitychange", (event) => event.stopPropagation(), true)',
    );
    await first.getByText("must be a number").waitFor();
    expect(await page.locator(".saved").textContent()).not.toContain("Saved");
    await first.getByLabel("Out of").fill("");
    await page.reload();
    expect([await scheme.inputValue(), (await stored()).references]).toEqual([
      "it is less dense",
      [],
    ]);
    await page.unrouteAll();
    await soon(async () => (await stored()).references).toEqual(["it is less dense"]);
  });

  test("a higher maximum waits for the teacher's choice, which can be undone", async () => {
    const { quiz, page, first } = await openQuiz(form());
    await api.give(quiz, (await api.answers(quiz))[0], 1);
    const worth = async () =>
      `${(await api.answers(quiz))[0].mark}/${(await api.call(`/${quiz.id}`)).questions[0].outOf}`;
    await first.getByLabel("Out of").fill("2");
    await button(page, /^Scale them/).waitFor();
    expect(await worth()).toBe("1/1");
    await button(page, /^Scale them/).click();
    await soon(worth).toBe("2/2");
    await button(page, "Undo").click();
    await soon(worth).toBe("1/1");
  });

  test("a scheme is edited as rows, and a point's new value rescores ticks after saying how many", async () => {
    const { quiz, page, first, scheme } = await openQuiz(form());
    await scheme.fill("less dense (1); upthrust (1)");
    await first.getByText("Read as, out of 2").waitFor();
    await api.give(quiz, (await api.answers(quiz))[0], [0], [null], "ticks");
    await first.getByRole("button", { name: "Edit as rows" }).click();
    await first.getByLabel("Marks", { exact: true }).first().fill("3");
    await button(page, "Rescore 1 ticked answer, out of 4").click();
    await soon(async () => (await api.answers(quiz))[0]).toMatchObject({ mark: 3, ticks: [0] });
    await first.getByRole("button", { name: "Edit as text" }).click();
    expect(await scheme.inputValue()).toMatch(/^[^{]*less dense.*3/);
  });

  test("text and rows take turns without losing what was just typed", async () => {
    const { first, scheme } = await openQuiz(form());
    const point = (number) => first.getByRole("textbox", { name: `Point ${number}` });
    await scheme.fill("glucose (1)\noxygen (1)\nwater (1)");
    await first.getByRole("button", { name: "Edit as rows" }).click();
    expect(await point(3).inputValue()).toBe("water");
    await point(2).fill("");
    await first.getByRole("button", { name: "Remove point 2" }).click();
    expect(await point(2).inputValue()).toBe("water");
    await point(1).fill("sugar");
    await first.getByRole("button", { name: "Edit as text" }).click();
    expect(await scheme.inputValue()).toBe("sugar (1)\nwater (1)");
  });

  test("a gradebook's settings outlast a change of feedback", async () => {
    const { page } = await openQuiz(form());
    await link(page, "Finish").click();
    await page.getByLabel("The gradebook's column").fill("Week 3");
    await page.getByLabel("Sheets and gradebooks carry").selectOption("none");
    await page.getByText("✓ Saved").waitFor();
    expect(await page.getByLabel("The gradebook's column").inputValue()).toBe("Week 3");
  });

  test("the judge's button states the size of its download", async () => {
    const { page } = await openQuiz(form());
    expect(await button(page, /turn the judge on$/).textContent()).toMatch(/^Download \d\.\d GB/);
  });

  test("a class with only ids is paired by the teacher, renamed once, and deleted with a warning", async () => {
    const byIds = (name) => csv(name, "name,question_id,answer", "A,Q1,azure", "B,Q1,red");
    const earlier = await api.add(byIds("spring.csv"));
    await api.change(earlier, {
      edits: { [earlier.questions[0].id]: { references: ["blue"], outOf: 2 } },
    });
    await api.give(earlier, (await api.answers(earlier))[0], 2);
    const { page, first, scheme } = await openQuiz(byIds("summer.csv"));
    await page.getByRole("checkbox", { name: "spring" }).click();
    await button(page, "Pair them by id").click();
    await button(page, "Learn from 1 pair").click();
    await first.getByText("It learns from 1 earlier mark").waitFor();
    expect([await scheme.inputValue(), await first.getByLabel("Out of").inputValue()]).toEqual([
      "blue",
      "2",
    ]);

    await link(page, "Chalkmark").click();
    await button(page, "Rename spring").click();
    await page.getByLabel("New name").fill("Lent");
    await page.keyboard.press("Enter");
    await button(page, "Delete Lent").click();
    await page.getByText("“summer” learns from it").waitFor();
    expect([
      (await api.call(`/${earlier.id}`)).version,
      await page.locator(".notices .callout").count(),
    ]).toEqual([3, 0]);
  });

  test("one typed answer is marked by its scheme", async () => {
    const page = await open(`${server.page}#/try`);
    await page.getByLabel("Mark scheme").fill("condensation\nDo not accept evaporation");
    await page.getByLabel("Student's answer").fill("evaporation");
    await button(page, "Mark it").click();
    await soon(() => page.locator("main h2").textContent()).toContain("0 out of 1");
  });
});
