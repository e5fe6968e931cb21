import { strFromU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { file, fixture, fuzz, grid } from "../../test/files.ts";
import { editTables, openTable } from "../index.ts";

const SHEET = "xl/worksheets/sheet1.xml";
const FORMULAS = fixture("workbooks/formulas.xlsx");

/** The workbook with some parts rewritten or added. */
function changed(edits) {
  const parts = unzipSync(FORMULAS.bytes);
  for (const [path, edit] of Object.entries(edits))
    parts[path] = Buffer.from(edit(strFromU8(parts[path] ?? new Uint8Array())));
  return file("a.xlsx", zipSync(parts));
}

async function edited(source, rename = {}) {
  const table = await openTable(source);
  const columns = [...table.columns.map((name) => rename[name] ?? name), "new"];
  const cells = columns.map((name) => ({ teacher_mark: 0.5, Doubled: 9, new: '=<"a"&\v' })[name]);
  const sheet = { sheet: "A & B", columns: ["x"], rows: [[1]] };
  const rows = [{ number: 4, cells }, { cells: ["S4"] }];
  return file("a.xlsx", await editTables([{ table, columns, rows }], [sheet]));
}

test("an edit changes its cells, and leaves formulas and other parts as they were", async () => {
  const result = await edited(FORMULAS);
  const [before, after] = [unzipSync(FORMULAS.bytes), unzipSync(result.bytes)];
  expect(
    Object.keys(before)
      .filter((path) => Buffer.compare(before[path], after[path]) !== 0)
      .sort(),
  ).toEqual(["[Content_Types].xml", "xl/_rels/workbook.xml.rels", "xl/workbook.xml", SHEET]);
  for (const kept of [
    "<f>E4*2</f>",
    '<col hidden="1"',
    "<hyperlink ",
    "<legacyDrawing ",
    'ref="A1:H5"',
  ])
    expect(strFromU8(after[SHEET])).toContain(kept);
  const rows = await grid(result);
  expect(rows[3].slice(4)).toEqual(["0.5", "=E4*2", "resit", '=<"a"&\v']);
  expect(rows[4][0]).toBe("S4");
  expect(await grid(result, { sheet: "A & B" })).toEqual([["x"], ["1"]]);
});

test("a sheet with namespace prefixes and no row numbers is edited alike", async () => {
  const prefixed = changed({
    [SHEET]: (xml) =>
      xml
        .replace(/<(\/?)(?=\w)/g, "<$1x:")
        .replace("xmlns=", "xmlns:x=")
        .replace(/(<x:row) r="\d+"/g, "$1"),
  });
  expect(await grid(await edited(prefixed))).toEqual(await grid(await edited(FORMULAS)));
});

test("a filter and an Excel table grow over new columns, so that sorting keeps rows whole", async () => {
  const names = (await openTable(FORMULAS)).columns;
  const source = (formula = "E2*2") =>
    changed({
      [SHEET]: (xml) =>
        xml.replace("</sheetData>", '$&<autoFilter ref="A1:G4"/>').replace("E2*2", formula),
      "xl/worksheets/_rels/sheet1.xml.rels": (xml) =>
        xml.replace(
          "</Relationships>",
          '<Relationship Id="t" Type="x/table" Target="../tables/t.xml"/>$&',
        ),
      "xl/workbook.xml": (xml) =>
        xml.replace(
          "<definedNames/>",
          () =>
            `<definedNames><definedName name="_xlnm._FilterDatabase">'Year 9'!$A$1:$G$4</definedName></definedNames>`,
        ),
      "xl/tables/t.xml": () =>
        `<table id="1" ref="A1:G4"><tableColumns count="7">${names.map((name, at) => `<tableColumn id="${at + 1}" name="${name}"/>`).join("")}</tableColumns></table>`,
    });
  const parts = unzipSync((await edited(source(), { Private: "Own" })).bytes);
  expect(strFromU8(parts[SHEET])).toContain('<autoFilter ref="A1:H4"/>');
  expect(strFromU8(parts["xl/workbook.xml"])).toContain("'Year 9'!$A$1:$H$4<");
  expect(strFromU8(parts["xl/tables/t.xml"])).toMatch(
    /ref="A1:H4".*count="8".*id="7" name="Own"\/><tableColumn id="8" name="new"/,
  );
  await expect(edited(source("COUNTA(T[Private])"), { Private: "Own" })).rejects.toThrow(
    /a formula uses that name/,
  );
});

test("a formula loses its saved value only if that may rest on a changed cell", async () => {
  const formula = (name, text) => `<c r="${name}"><f>${text}</f><v>7</v></c>`;
  const cells = formula("I1", "SUM('Year 9'!F:F)") + formula("J1", "LEN(B2)+LOG10(5)");
  const source = changed({
    [SHEET]: (xml) => xml.replaceAll("<v></v>", "<v>7</v>").replace("</row>", `${cells}$&`),
  });
  const xml = strFromU8(unzipSync((await edited(source)).bytes)[SHEET]);
  expect(xml.match(/(?<=<f>)[^<]*(?=<\/f><v>)/g)).toEqual(["LEN(B2)+LOG10(5)"]);
  expect(xml).toContain("<f>E4*2</f></c>");
});

test("mutations of a worksheet give an edited workbook or a typed error", () =>
  fuzz(file("sheet.xml", unzipSync(FORMULAS.bytes)[SHEET]), async ({ bytes }) =>
    edited(file("a.xlsx", zipSync({ ...unzipSync(FORMULAS.bytes), [SHEET]: bytes }))),
  ));
