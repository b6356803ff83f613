// Errors and notes: in the page's own words, in view, and with a button for each remedy.
import assert from "node:assert/strict";
import { ask, describePage, example, isInView, settle, texts } from "./support.mjs";

const grimeFive = await example("grime-five.txt");
const commandLine = /--|dicepick|옵션|명령|\b(yes|point|comma|sum|mean)\b/;
const salaries =
  "name,Mon,Tue,Wed,Salary\nA,10,12,9,5000\nB,8,14,11,7200\nC,9,9,13,6100\nD,7,15,9,8800";

// The question, its fields, and the remedies' buttons in English and Korean.
const troubles = [
  [
    "pick",
    { dice: "Ann\t1,204\t980\nBo\t1,150\t990" },
    ["Decimal mark: point", "Decimal mark: comma"],
    ["소수점 기호: 마침표", "소수점 기호: 쉼표"],
  ],
  [
    "balance",
    { dice: grimeFive },
    ["Compare teams by: sum", "Compare teams by: average"],
    ["팀 비교 기준: 합계", "팀 비교 기준: 평균"],
  ],
  [
    "pick",
    { dice: "name,3,1\nAnn,5,6\nBo,7,8" },
    ["Header row: no", "Header row: yes"],
    ["머리글 행: 없음", "머리글 행: 있음"],
  ],
];

describePage("advice", (test) => {
  for (const [question, fields, english, korean] of troubles)
    test(`“${english[0]}” is a button in both languages, and settles its error`, async (page) => {
      await ask(page, question, fields);
      assert.deepEqual(await texts(page, ".remedy"), english);
      assert.doesNotMatch(await page.textContent(".cause"), /--|dicepick/);
      await page.click("#language");
      assert.deepEqual(await texts(page, ".remedy"), korean);
      assert.doesNotMatch(await page.textContent("#problem"), commandLine);
      await page.locator(".remedy").last().press("Enter");
      await settle(page);
      assert.deepEqual(await texts(page, "#problem"), []);
      assert.equal(await page.locator("#answer :focus").count(), 1);
    });

  test("an error with no remedy leads to its controls, by this question's words", async (page) => {
    await ask(page, "pick", { dice: grimeFive, take: "2", with: "nobody" });
    assert.match(await page.textContent(".cause"), /^no die is called 'nobody'; write a name/);
    await ask(page, "balance", { score: "sum", with: "red", without: "red" });
    const links = ["Go to “Must be on team B”", "Go to “Must be on team A”"];
    assert.deepEqual(await texts(page, ".ways button"), links);
    await page.getByText(links[1]).click();
    assert.equal(await page.getAttribute(":focus", "id"), "field-with");
    await page.click("#language");
    assert.equal(
      await page.textContent(".cause"),
      "'red' 주사위가 두 목록에 모두 들어 있습니다. 한쪽에서 빼 주세요",
    );
  });

  test("settings left from another table can be reset at once", async (page) => {
    await ask(page, "pick", { dice: salaries, cost: "Salary", name: "name" });
    await ask(page, "pick", { dice: "a: 1 2\nb: 2 3" });
    await page.getByText("Reset how the table is read").click();
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["b"]);
  });

  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 360, height: 640 },
  ])
    test(
      `at ${viewport.width} pixels a bad option's reason is in view, over the last answer`,
      async (page) => {
        for (const [name, value] of Object.entries({ take: "9", "time-limit": "soon" })) {
          await ask(page, "pick", { [name]: value });
          assert.match(await page.textContent(".cause"), new RegExp(value));
          assert.ok(await isInView(page, "#problem"), name);
          assert.deepEqual(await texts(page, ".headline .name"), ["#1", "#4"]);
        }
      },
      { viewport },
    );

  test("a note on a column has a remedy that settles it", async (page) => {
    await ask(page, "pick", { dice: salaries });
    assert.match(await page.textContent("#answer .note"), /^'Salary' is unlike other columns/);
    await page.click(".remedy");
    await settle(page);
    assert.equal(await page.locator(".note", { hasText: "Salary" }).count(), 0);
    assert.ok(!(await texts(page, ".face")).includes("5000"));
  });

  test("a draft says that one side rolls more dice, and can be evened", async (page) => {
    await ask(page, "draft", { dice: grimeFive });
    assert.deepEqual(await texts(page, ".cause"), [
      "one side rolls more dice: A has 3 and B has 2",
    ]);
    await page.click(".remedy");
    await settle(page);
    assert.equal(await page.locator(".moves li").count(), 4);
    assert.equal(await page.inputValue("#field-order-written"), "ABAB");
  });

  test("a matrix names every die that is in a cycle", async (page) => {
    await ask(page, "matrix", { dice: grimeFive });
    const named = new Set(await texts(page, ".headline .name"));
    assert.deepEqual([...named].sort(), ["blue", "magenta", "olive", "red", "yellow"]);
  });

  test("a target that nobody can pass is not called a best pick", async (page) => {
    await ask(page, "pick", { take: "2", against: "1000" });
    assert.equal(await page.textContent(".proof"), "No pick can win");
    assert.match(await page.textContent(".note"), /only the first by number/);
  });
});
