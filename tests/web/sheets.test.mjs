// Untidy sheets: the grid in which their columns are marked, and Excel workbooks.
import assert from "node:assert/strict";
import { ask, command, describePage, download, example, openFile, require } from "./support.mjs";
import { enter, generated, settle, texts } from "./support.mjs";

const { strToU8, zipSync } = require("fflate");
const squad = await example("squad.csv");

/** A number, text, or the rest of a cell's XML in an array. */
function cellXml(value, place) {
  if (value === null) return "";
  if (Array.isArray(value)) return `<c r="${place}"${value[0]}</c>`;
  if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
  const text = value.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  return `<c r="${place}" t="inlineStr"><is><t>${text}</t></is></c>`;
}

function rowXml(cells, row) {
  const place = (column) => `${String.fromCharCode(65 + column)}${row + 1}`;
  return `<row r="${row + 1}">${cells.map((value, at) => cellXml(value, place(at))).join("")}</row>`;
}

/** Each sheet is rows of cells, or their XML. */
function workbook(sheets) {
  const each = (write) => Object.keys(sheets).map(write).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet";
  const relation = (_, at) =>
    `<Relationship Id="r${at}" Type="${type}" Target="worksheets/${at}.xml"/>`;
  const entry = (name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="r${at}"/>`;
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="r"><sheets>${each(entry)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each(relation)}</Relationships>`,
  };
  Object.values(sheets).forEach((rows, at) => {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/${at}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  });
  const files = Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

const uses = (page) =>
  page.locator(".grid select").evaluateAll((lists) => lists.map(({ value }) => value).join(" "));

async function markColumn(page, heading, use) {
  await page.getByLabel(`Use of the column ${heading}`, { exact: true }).selectOption(use);
  await settle(page);
}

describePage("a table's columns", (test) => {
  test("are marked in the grid, and give the command's line-up", async (page) => {
    await openFile(page, squad);
    assert.match(await page.textContent(".cause"), /Price/);
    assert.equal(await uses(page), `name ignored ignored ignored${" faces".repeat(8)}`);
    for (const [heading, use] of Object.entries({ Position: "role", Club: "group", Price: "cost" }))
      await markColumn(page, heading, use);
    const rules = {
      against: "30",
      budget: "38",
      roles: "GK=1,DEF=2,MID=2,FWD=1",
      "group-limit": "2",
    };
    await ask(page, "pick", rules);
    const options = { ...rules, faces: "Week *", role: "Position", group: "Club", cost: "Price" };
    const words = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
    const native = JSON.parse(command(["pick", ...words, "--format=json"], squad));
    const { pick, wins, cost } = JSON.parse(await download(page, "json"));
    assert.deepEqual([pick, wins, cost], [native.pick, native.wins, native.cost]);
  });

  test("are found under a title, and told apart whatever their headings", async (page) => {
    const sheet =
      '봄 리그;;;;;\n\n번호;;이름;점수;점수;"a*, <b>"\n1;;수달;1;20;3\n2;;왜가리;4;50;6\n';
    await openFile(page, sheet);
    assert.deepEqual(await texts(page, ".grid bdi"), ["번호", "이름", "점수", "점수", "a*, <b>"]);
    await page.locator(".grid select").nth(3).selectOption("ignored");
    await settle(page);
    assert.equal(await uses(page), "ignored name faces ignored faces");
    assert.deepEqual(await texts(page, ".die bdi"), ["수달", "왜가리"]);
    assert.deepEqual(await texts(page, ".die small"), ["mean 2", "mean 5"]);
  });

  test("can be marked while a long search is under way", async (page) => {
    const rows = JSON.parse(generated("uniform", 40)).map((faces, at) => `p${at},${faces}`);
    await enter(page, "draft", { "time-limit": "0", dice: rows.join("\n") });
    await page.locator("#stop").waitFor();
    await page.click("#columns summary");
    await page.getByLabel("Use of the column #2", { exact: true }).selectOption("handicap");
    assert.equal(await page.inputValue("#field-handicap"), "#2");
  });

  test("cannot be marked until it is clear which way the dice run", async (page) => {
    await openFile(page, "Date,Otter,Heron\nMay 1,151,116\nMay 8,164,138");
    assert.equal(await page.locator(".grid select, .headline").count(), 0);
    await page.getByText("Dice are in: columns").click();
    await settle(page);
    assert.equal(await uses(page), "name faces faces");
    assert.deepEqual(await texts(page, ".headline .name"), ["Otter"]);
  });

  test("stay dice where each is one, and the last score cannot be taken away", async (page) => {
    await openFile(page, "Ann,Bo,Cy\n1,2,3\n4,5,6\n7,8,9\n9,9,9");
    await markColumn(page, "Bo", "ignored");
    assert.deepEqual(await texts(page, ".die bdi"), ["Ann", "Cy"]);
    await markColumn(page, "Cy", "ignored");
    assert.deepEqual(await texts(page, ".grid th:first-child option:enabled"), ["Score"]);
    assert.equal(await uses(page), "faces ignored ignored");
  });
});

describePage("a workbook", (test) => {
  test("opens on its first sheet with cells, and offers the others", async (page) => {
    const spring = [
      ["Spring league"],
      [],
      ["Player", "Game\n1", "Game 2"],
      ['"Ace" <Kim>, J', 0.1 + 0.2, ["><f>1+1</f><v>2</v>"]],
      ["# 9", null, 7],
    ];
    const autumn = [["이름", "1회"], ["수달", 3], ["왜가리", 4]]; // prettier-ignore
    await openFile(page, workbook({ Blank: [], Spring: spring, 가을: autumn }), "a.xlsx");
    assert.deepEqual(await texts(page, "#sheets option"), ["Spring", "가을"]);
    assert.deepEqual(await texts(page, ".die bdi"), ['"Ace" <Kim>, J', "# 9"]);
    assert.deepEqual(await texts(page, ".face"), ["0.3", "2", "7"]);
    assert.ok(await page.locator(".grid").isVisible());
    await page.selectOption("#sheets", "가을");
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["왜가리"]);
  });

  test("does not pass off an error or an unworked formula as a missed game", async (page) => {
    const faults = { "#DIV/0!": ' t="e"><f>1/0</f><v>#DIV/0!</v>', "=B2+1": "><f>B2+1</f><v/>" };
    for (const [shown, xml] of Object.entries(faults)) {
      const rows = [["Name", "G1", "G2"], ["Ann", 1, 2], ["Bo", 3, [xml]]]; // prettier-ignore
      await openFile(page, workbook({ Scores: rows }), "a.xlsx");
      assert.ok((await page.textContent(".cause")).startsWith(`'${shown}' in row 3, column 3`));
    }
  });

  test("that is too large or empty is refused, and the dice stay", async (page) => {
    const before = await page.inputValue("#field-dice");
    const farCorner = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
    for (const [sheet, cause] of [
      [" ".repeat(51 * 2 ** 20), "too large"],
      [[], "is empty"],
      [farCorner, "too large"],
    ]) {
      const buffer = Buffer.from(workbook({ Scores: sheet }));
      await page.setInputFiles("[type=file]", { name: "a.xlsx", mimeType: "", buffer });
      await page.locator(".problem", { hasText: cause }).waitFor();
      assert.equal(await page.inputValue("#field-dice"), before);
    }
  });
});
