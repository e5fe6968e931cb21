import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describeWith } from "@chalkmark/internal/test";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { useChromium } from "./browser.ts";
import { builtServer } from "./built.ts";
import { example } from "./examples.ts";
import { MARKUP } from "./hostile-report.ts";
import { button, card, downloaded, drop, link, press, ready, soon } from "./page.ts";
import { csv, fileOf, quizClient } from "./quiz-client.ts";

describeWith("browser", "a teacher's jobs in the marking page", () => {
  const open = useChromium();
  let server: Awaited<ReturnType<typeof builtServer>>;
  let api: ReturnType<typeof quizClient>;
  beforeAll(async () => {
    server = await builtServer(["--no-store"]);
    api = quizClient(server);
  });
  afterAll(() => server.kill());

  async function openQuiz(path: string, ...files: File[]) {
    const quiz = await api.add(...files);
    return { quiz, page: await open(`${server.page}#/quiz/${quiz.id}/${path}`) };
  }
  const given = async (quiz) =>
    (await api.answers(quiz))
      .filter(({ markedBy }) => markedBy === "teacher")
      .map(({ text, mark }) => `${text}: ${mark}`);
  const liked = (outOf = 2) =>
    csv(
      "gas.csv",
      "name,question,out_of,answer",
      ...["It is a gas.", "it is gas", "It is a gas."].map(
        (one, at) => `N${at},Why?,${outOf},${one}`,
      ),
    );

  test("start: the key first and then the export, with a scheme typed and read back", async () => {
    const page = await open(server.page);
    await drop(page, fileOf(example("key.csv")));
    await page.getByText("Now add the students' answers").waitFor();
    await drop(page, fileOf(example("form-export.csv")));
    await soon(() => page.locator(".figures dd").allTextContents()).toEqual([
      "Spreadsheet",
      "6",
      "4",
      "24",
    ]);
    const third = page.getByRole("region", { name: "Question 3" });
    await third.getByLabel("Mark scheme").fill("Any two of: light, water, carbon dioxide");
    await third.getByText("Read as, out of 2").waitFor();
    await link(page, "Start marking").click();
    await press(page, "n", "n");
    await page.getByText("Any 2 of these 3").waitFor();
  });

  test("start: a column is mended, and the file's marks count once the teacher owns them", async () => {
    const page = await open(server.page);
    await drop(
      page,
      csv(
        "odd.csv",
        "name,question,reference,what they put,Score",
        "A,Sky?,blue,azure,1",
        "B,Sky?,blue,red,0",
      ),
    );
    await page.getByRole("alert").getByText("no answer column").waitFor();
    await page.getByRole("combobox", { name: "Answer", exact: true }).selectOption("what they put");
    await button(page, "They are mine").click();
    await page.getByText("The file holds 2 teacher's marks").waitFor();
    await button(page, "Undo").click();
    await button(page, "They are mine").waitFor();
  });

  test("mark: the answer that teaches most comes first, and keys mark, move and undo", async () => {
    const { quiz, page } = await openQuiz("mark");
    await ready(page);
    const first = await card(page);
    expect(first).toContain(
      (await api.answers(quiz)).find(({ checkOrder }) => checkOrder === 1).text,
    );
    await press(page, "2", "Enter");
    expect(await given(quiz)).toEqual(expect.arrayContaining(first.map((text) => `${text}: 2`)));
    const [second] = await card(page);
    const suggested = (await page.locator(".levels .suggested").textContent()) as string;
    await press(page, "Enter");
    expect(await given(quiz)).toContain(`${second}: ${suggested}`);
    await press(page, "ArrowLeft", "ArrowLeft");
    expect([await card(page), await page.locator(".badge").textContent()]).toEqual([
      first,
      "✓ Your mark 2 / 2",
    ]);
    await press(page, "z");
    expect([(await card(page))[0], await page.locator(".badge").textContent()]).toEqual([
      second,
      `Suggested ${suggested} / 2`,
    ]);
    await press(page, "z");
    expect(await given(quiz)).toEqual([]);
    await press(page, "Shift+Z");
    expect(await given(quiz)).toContain(`${first[0]}: 2`);
  });

  test("mark: a group is split, part marks and marks of two digits are typed, and a comment is used again", async () => {
    const { quiz, page } = await openQuiz("mark", liked(12));
    await press(page, "h");
    expect(await page.locator(".who").allTextContents()).toEqual([
      "Student 1 · Student 3",
      "Student 2",
    ]);
    await press(page, "s", "c");
    await page.keyboard.type("Say which gas.");
    await press(page, "Enter", "1", "3", "Enter");
    await page.getByText("Give a mark from 0 to 12.").waitFor();
    await press(page, "Backspace", "1", "Enter");
    await soon(() => card(page)).toEqual(["it is gas"]);
    await button(page, "Say which gas.").click();
    await press(page, "1", ",", "5", "Enter");
    await page.getByText("Every answer has a mark of yours").waitFor();
    expect(await given(quiz)).toEqual(["It is a gas.: 11", "it is gas: 1.5", "It is a gas.: 11"]);
    expect((await api.answers(quiz)).map(({ comment }) => comment)).toEqual(
      Array(3).fill("Say which gas."),
    );
  });

  test("mark: a double tap is one mark, and Enter accepts after a click elsewhere", async () => {
    const quiz = await api.add();
    const page = await open(`${server.page}#/quiz/${quiz.id}/mark`, 390);
    await ready(page);
    const marked = async () => (await given(quiz)).map((one) => one.replace(/: [\d.]+$/, ""));
    const seen = await card(page);
    // Each tap is given its time, so that the two are a double tap however slow the machine is.
    const touch = await page.context().newCDPSession(page);
    await button(page, "0.5").scrollIntoViewIfNeeded();
    const [{ x, y }, now] = [await button(page, "0.5").boundingBox(), Date.now() / 1000];
    for (const timestamp of [now, now + 0.3]) {
      for (const touchPoints of [[{ x: x + 20, y: y + 20 }], []]) {
        const type = touchPoints.length > 0 ? "touchStart" : "touchEnd";
        await touch.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
      }
      await soon(() => card(page)).not.toEqual(seen);
    }
    await press(page, "Escape");
    expect(new Set(await marked())).toEqual(new Set(seen));

    for (const names of [["Hide names"], ["Edit the scheme", "Done"]]) {
      // A click in the same place so soon would be a double click.
      for (const name of names) await button(page, name).click({ delay: 600 });
      const [text] = await card(page);
      await press(page, "Enter");
      expect(await marked()).toContain(text);
    }
    expect(await button(page, "Hide names").getAttribute("aria-pressed")).toBe("true");
  });

  const pointed = (scheme = "the sun heats the water (1); it evaporates (2)") =>
    csv(
      "points.csv",
      "name,question,reference,answer",
      ...[
        "It turns into a gas",
        "The sun heats the water",
        "Cats drink it",
        "It evaporates",
        "evaporates heats sun water",
      ].map((one, at) => `N${at},Explain why a puddle dries.,"${scheme}",${one}`),
    );

  test("mark: points are ticked by key or click, the mark follows, and Enter takes the suggested ticks", async () => {
    const { quiz, page } = await openQuiz("mark", pointed());
    const stored = async ([text]) => (await api.answers(quiz)).find((one) => one.text === text);
    await ready(page);
    const first = await card(page);
    await press(page, "Enter");
    expect((await stored(first)).ticks).toBeUndefined();
    await press(page, "z", "w");
    expect(await page.locator(".badge").textContent()).toBe("✓ Your mark 2 / 3");
    await page.locator(".ticks").getByText("the sun heats").dblclick();
    await press(page, "Enter");
    expect(await stored(first)).toMatchObject({ mark: 3, ticks: [0, 1] });

    const accepted: boolean[] = [];
    for (let left = 4; left > 0; left--) {
      // After a slow save, a card has the suggestion from before it. A reload gives the server's own.
      await page.reload();
      await ready(page);
      const [text, before] = [await card(page), await stored(await card(page))];
      expect(await page.locator(".ticks .likely").count()).toBe(before.suggestedTicks.length);
      expect(await page.locator(".why").allTextContents()).toEqual(
        before.reason ? [expect.stringContaining(before.reason.text)] : [],
      );
      expect(await page.locator(".advice").textContent()).toContain(
        (await api.call(`/${quiz.id}/questions/${quiz.questions[0].id}`)).advice,
      );
      const withTicks = await button(page, /^Accept ticks/).isVisible();
      await press(page, "Enter");
      const { mark, ticks } = await stored(text);
      expect([mark, ticks]).toEqual([before.mark, withTicks ? before.suggestedTicks : undefined]);
      accepted.push(withTicks);
    }
    expect(accepted).toContain(true);
  });

  test.each(["mark", "review"])(
    "%s: a line of the scheme that was not understood shows, even in a long scheme",
    async (screen) => {
      const points = ["heat", "wind", "dry air", "a wide surface", "time"].map(
        (one) => `${one} (1)`,
      );
      const { page } = await openQuiz(
        screen,
        pointed([...points, "See table 4 overleaf ### QWC"].join("\n")),
      );
      await page.getByText("Not understood: “See table 4").waitFor();
    },
  );

  test("review: feedback is edited, outlasts a new mark, and is put back", async () => {
    const { quiz, page } = await openQuiz("review/student/1", pointed());
    const feedback = page.getByRole("textbox", { name: /^Feedback/ });
    const stored = async () => (await api.answers(quiz))[0].feedback;
    expect(await feedback.inputValue()).toBe(await stored());
    await feedback.fill("Name the process.");
    await page.reload();
    await page.getByRole("checkbox", { name: "it evaporates" }).click();
    await page.getByText("✓ Your mark").waitFor();
    expect([await feedback.inputValue(), await stored()]).toEqual(
      Array(2).fill("Name the process."),
    );
    await button(page, "Use the automatic feedback").click();
    await soon(() => feedback.inputValue()).toContain("it evaporates");
  });

  test.each(["mark", "review"])(
    "%s: the judge's progress shows, and its suggestions move nothing in view",
    async (screen) => {
      const { quiz, page } = await openQuiz("finish", pointed());
      const { id } = quiz.questions[0];
      let isRead = false;
      await page.route("**/judge*", (route) =>
        route.fulfill({
          json: isRead ? { state: "done", unread: [] } : { state: "reading", unread: [id] },
        }),
      );
      await page.route(`**/questions/${id}`, async (route) => {
        const json = await (await route.fetch()).json();
        if (isRead) json.advice = "Read.";
        for (const answer of isRead ? json.answers : []) answer.mark = 1.5;
        await route.fulfill({ json });
      });
      await page.goto(`${server.url}/#/quiz/${quiz.id}/${screen}`);
      await page.getByText("The judge has read 0 of 1").waitFor();
      const inView = page.locator(".answer, .answer-row").first();
      const look = async () => [await inView.textContent(), await inView.boundingBox()];
      const before = await look();
      isRead = true;
      await page
        .getByText(screen === "mark" ? "Read." : "Show the judge's suggestions", { exact: true })
        .waitFor();
      expect(await look()).toEqual(before);
      await (screen === "mark"
        ? press(page, "ArrowRight")
        : button(page, /^Show the judge/).click());
      await soon(() => page.locator(".badge").first().textContent()).toBe("Suggested 1.5 / 3");
    },
  );

  test("see it learn: changes are counted, the card in view holds still, and a scheme changes suggestions only", async () => {
    const lines = [
      "zinc coats it",
      "a coat of zinc",
      "zinc coats the iron",
      "coated in zinc",
      "it is red",
      "paint",
    ];
    const { quiz, page } = await openQuiz(
      "mark",
      csv("a.csv", "question,answer", ...lines.map((one) => `Why no rust?,${one}`)),
    );
    await page.getByText("These marks are guesses").waitFor();
    const before = await api.answers(quiz);
    await press(page, "1", "Enter");
    const after = await api.answers(quiz);
    const changed = after.filter(
      ({ mark, markedBy }, at) => markedBy !== "teacher" && mark !== before[at].mark,
    );
    expect(changed.length).toBeGreaterThan(0);
    expect(await page.locator(".learnt").textContent()).toContain(
      `That changed ${changed.length} other`,
    );

    const look = async () => [
      await page.locator(".answer").textContent(),
      await page.locator(".answer").boundingBox(),
    ];
    const [inView, [text]] = [await look(), await card(page)];
    const others = after.filter((one) => one.markedBy !== "teacher" && one.text !== text);
    for (const other of others) await api.give(quiz, other, 0);
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.getByRole("heading", { name: "5 of 6" }).waitFor();
    expect(await look()).toEqual(inView);

    const own = await given(quiz);
    await button(page, "Edit the scheme").click();
    await page.getByLabel("Mark scheme").fill(text);
    await button(page, "Done").click();
    await soon(() => page.locator(".said mark.for").allTextContents()).toEqual([text]);
    expect(await given(quiz)).toEqual(own);
  });

  test("review: by mark, unlike marks, a paper and a search, with rows that keep their places", async () => {
    const { quiz, page } = await openQuiz("setup");
    const answers = await api.answers(quiz);
    await api.give(quiz, answers[1], 2);
    await api.give(quiz, answers[2], 0);
    await link(page, "Review").click();
    const all = page.getByRole("list", { name: "All answers" });
    await all.waitFor();
    const marks = (await all.locator(".badge b").allTextContents()).map(Number.parseFloat);
    expect([marks.length, marks]).toEqual([18, marks.toSorted((a, b) => b - a)]);
    expect(await page.getByRole("list", { name: "Like answers" }).textContent()).toContain(
      answers[2].text,
    );
    expect(await page.getByRole("figure", { name: "Spread" }).getByRole("listitem").count()).toBe(
      new Set(marks).size,
    );
    expect(await page.getByRole("figure", { name: "mistakes" }).textContent()).toContain(
      "It evaporates.",
    );
    const order = await all.locator(".said").allTextContents();
    await all.getByLabel("Your mark").first().fill("½");
    await page.keyboard.press("Enter");
    await soon(() => all.locator(".badge").first().textContent()).toBe("✓ Your mark 0.5 / 2");
    expect(await all.locator(".said").allTextContents()).toEqual(order);

    await link(page, "Search").click();
    await page.getByRole("searchbox").fill("COLBALT");
    await page.getByText("1 answer found").waitFor();
    await link(page, "S03").click();
    const { students } = await api.call(`/${quiz.id}/totals`);
    await page.getByRole("heading", { name: `Total: ${students[2].mark} / 7` }).waitFor();
    expect(await page.locator(".answer-row").count()).toBe(4);
    await page.goBack();
    await page.getByText("1 answer found").waitFor();
  });

  test("review: a typed mark outlasts Accept, the charts follow it, and a name is found without its accent", async () => {
    const file = csv(
      "a.csv",
      "name,question,out_of,answer",
      "Chloé,Why?,5,A gas",
      "Bo,Why?,5,a gas",
    );
    const { quiz, page } = await openQuiz("review", file);
    const rows = page.getByRole("list", { name: "All answers" }).getByRole("listitem");
    const unlike = page.getByRole("list", { name: "Like answers" });
    async function enter(at: number, text: string) {
      await rows.nth(at).getByLabel("Your mark").fill(text);
      await button(rows.nth(at), "Accept").click();
    }
    await enter(0, "2.5");
    await enter(1, "4");
    await soon(() => page.getByRole("figure", { name: "Spread" }).textContent()).toMatch(
      /4 \/ 5.*2\.5 \/ 5/,
    );
    await unlike.waitFor();
    expect(await given(quiz)).toEqual(["A gas: 2.5", "a gas: 4"]);
    await enter(0, "4");
    await unlike.waitFor({ state: "detached" });

    await link(page, "Search").click();
    await page.getByRole("searchbox").fill("chloe");
    await link(page, "Chloé").waitFor();
  });

  test("finish: unchecked marks are counted, and the table, gradebook and sheets hold the teacher's marks", async () => {
    const { quiz, page } = await openQuiz("mark");
    await press(page, "2", "Enter");
    const count = (await given(quiz)).length;
    await link(page, "Finish").click();
    await page.getByText(`No person has looked at ${72 - count} marks`).waitFor();
    const { students } = await api.call(`/${quiz.id}/totals`);
    await page.getByLabel("System").selectOption("Blackboard");
    const book = await downloaded(page, () => button(page, /gradebook file/).click());
    const totals = readFileSync(book, "utf8")
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => Number(line.split(",").at(-1).replaceAll('"', "")));
    expect(totals).toEqual(students.map(({ mark }) => mark));
    const table = await downloaded(page, () => button(page, /Excel/).click());
    expect((await api.add(fileOf(table))).fileMarks).toBe(count);
    const sheets = await open(
      pathToFileURL(await downloaded(page, () => button(page, /sheets/).click())).href,
    );
    expect((await sheets.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(18);
  });

  test("come back: a quiz is resumed, renamed, learnt from and deleted", async () => {
    const earlier = await api.add(new File([liked()], "last year.csv"));
    await api.change(earlier, { edits: { [earlier.questions[0].id]: { references: ["vapour"] } } });
    await api.give(earlier, (await api.answers(earlier))[0], 2);
    const page = await open(server.page);
    await button(page, "Rename last year").click();
    await page.getByLabel("New name").fill("Autumn");
    await page.keyboard.press("Enter");
    await link(page, "Autumn").click();
    await page.getByRole("heading", { name: "2 of 3" }).waitFor();

    await link(page, "Chalkmark").click();
    await drop(page, liked());
    await page.getByRole("checkbox", { name: "Autumn" }).click();
    await button(page, "Learn from 1 pair").click();
    await page.getByText("It learns from 1 earlier mark").waitFor();
    expect(await page.getByLabel("Mark scheme").inputValue()).toBe("vapour");

    await link(page, "Chalkmark").click();
    await button(page, "Delete Autumn").click();
    await button(page, "Delete for good").click();
    await page.getByText("Autumn").waitFor({ state: "detached" });
    await expect(api.answers(earlier)).rejects.toMatchObject({ status: 404 });
  });

  test("students' text stays text on every screen", async () => {
    const cell = `"${MARKUP.replaceAll('"', '""')}"`;
    const file = csv(
      "html.csv",
      "name,question,reference,answer",
      `${cell},Write the HTML tag for an image.,${cell},${cell}`,
    );
    const { page } = await openQuiz("setup", file);
    for (const step of ["Set up", "Mark", "Review", "Finish"]) {
      await link(page, step).click();
      await soon(() => page.title()).toContain(step);
      await soon(() => page.locator("main").textContent()).toContain(MARKUP);
      expect(await page.locator("main img, main script").count()).toBe(0);
    }
  });

  test("the bare address is locked until the printed one has been opened, whose token is then out of sight", async () => {
    const page = await open(server.url);
    await page.getByText("Open the whole address").waitFor();
    for (const address of [server.page, server.url]) {
      await page.goto(address);
      await page.locator(".drop.idle").waitFor();
      expect([page.url(), await page.getByLabel("Token").count()]).toEqual([`${server.url}/`, 0]);
    }
  });

  test("one typed answer is graded, once a server with a token has been given it", async () => {
    const locked = await builtServer(["--no-store", "--token", "sesame"]);
    onTestFinished(locked.kill);
    const page = await open(locked.url);
    await page.getByLabel("Token").fill("barley");
    await page.keyboard.press("Enter");
    await page.getByText("The token is wrong").waitFor();
    await page.getByLabel("Token").fill("sesame");
    await page.keyboard.press("Enter");
    await link(page, "Try one typed answer").click();
    await page.getByLabel("Mark scheme").fill("The sun heats the water, so it evaporates.");
    await page.getByLabel("Student's answer").fill("It evaporates.");
    await button(page, "Mark it").click();
    await page.getByRole("heading", { name: "out of 1" }).waitFor();
  });
});
