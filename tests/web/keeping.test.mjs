// Nothing that was entered is lost, and a pick of one's own is judged as the library judges it.
import assert from "node:assert/strict";
import { ask, describePage, example, generated, openFile, settle, texts } from "./support.mjs";

const typed = "mine: 1 2 9\nyours: 3 4 5";
const four = "a: 1 2 3 4 5 6\nb: 3 3 3 3 4 4\nc: 1 3 3 4 4 4\nd: 1 1 4 4 5 5";

function diceBecome(page, text) {
  return page.waitForFunction(
    (wanted) => document.querySelector("textarea").value === wanted,
    text,
  );
}

async function mark(page, ...numbers) {
  for (const number of numbers)
    await page
      .locator(".die")
      .nth(number - 1)
      .click();
  await settle(page);
}

const marked = (page) => texts(page, '.die[aria-pressed="true"] b');
const verdict = (page) => page.textContent('#own [role="status"]');

describePage("keeping work", (test) => {
  test("Back, Undo and Ctrl-Z each bring back what examples replaced", async (page) => {
    await ask(page, "pick", { dice: typed, draws: "half" });
    const ways = [
      () => page.goBack(),
      () => page.click("#undo"),
      () => page.keyboard.press("Control+z"),
    ];
    for (const undo of ways) {
      await page.locator("#examples").press("ArrowDown");
      await page.locator("#examples").press("ArrowDown");
      assert.notEqual(await page.inputValue("#field-dice"), typed);
      await undo();
      await diceBecome(page, typed);
      assert.equal(await page.inputValue("#field-draws"), "half");
    }
  });

  test("a reload keeps every question's rules, and what was typed just before", async (page) => {
    await ask(page, "pick", { take: "1", draws: "win" });
    await ask(page, "versus", { hand: "4d4", rival: "9" });
    await ask(page, "matrix", { copies: "2" });
    await Promise.all([
      page.waitForEvent("load"),
      page.locator("#field-dice").evaluate(async (box, text) => {
        box.value = text;
        box.dispatchEvent(new Event("input"));
        setTimeout(() => location.reload());
      }, typed),
    ]);
    const values = (...names) =>
      Promise.all(names.map((name) => page.inputValue(`#field-${name}`)));
    assert.deepEqual(await values("dice", "copies"), [typed, "2"]);
    await ask(page, "pick");
    assert.deepEqual(await values("take", "draws"), ["1", "win"]);
    await ask(page, "versus");
    assert.deepEqual(await values("hand", "rival", "draws"), ["4d4", "9", ""]);
  });

  test("where storage is blocked, the address still has the work", async (page) => {
    await page.addInitScript(() => {
      Storage.prototype.setItem = Storage.prototype.getItem = () => {
        throw new DOMException("blocked", "SecurityError");
      };
    });
    await page.reload();
    await ask(page, "pick", { dice: typed });
    await page.waitForURL(/#v1=/);
    await page.click("#share");
    await page.getByText(/Link copied|Copy the address bar/).waitFor();
    await page.reload();
    await diceBecome(page, typed);
  });

  test("a file starts with no reading options, and can be undone", async (page) => {
    const sheet = "name,1,2\nAnn,5,6\nBo,7,8";
    await ask(page, "pick", { dice: sheet, header: "yes" });
    await openFile(page, "Cy,3,9\nDi,4,8\nEd,5,7\nFay,6,6");
    assert.equal(await page.inputValue("#field-header"), "");
    assert.deepEqual(await texts(page, ".die bdi"), ["Cy", "Di", "Ed", "Fay"]);
    await page.click("#undo");
    await diceBecome(page, sheet);
    assert.equal(await page.inputValue("#field-header"), "yes");
  });
});

describePage("a pick of one's own", (test) => {
  test("is scored against the best", async (page) => {
    await mark(page, 1);
    assert.match(await verdict(page), /Choose 1 more/);
    await mark(page, 2);
    assert.deepEqual(await texts(page, "#own .count"), ["596", "196", "504"]);
    assert.match(await verdict(page), /1\.54 percentage points behind/);
    await mark(page, 4);
    assert.match(await verdict(page), /Put 1 back/);
    await mark(page, 2);
    assert.match(await verdict(page), /As good as the answer/);
  });

  test("stays with its dice over other tabs, new dice and a reload", async (page) => {
    for (const dice of [four, four.replace(/\w: /g, "")]) {
      await ask(page, "pick", { dice, take: "2" });
      await mark(page, 1, 3);
      await ask(page, "balance");
      await ask(page, "pick");
      assert.deepEqual(await marked(page), ["#1", "#3"]);
      await page.locator("#field-dice").press("Control+Home");
      await page.keyboard.type(dice === four ? "e: 7 8\n" : "7 8\n");
      await settle(page);
      assert.deepEqual(await marked(page), ["#2", "#4"]);
      await page.reload();
      await settle(page);
      assert.deepEqual(await marked(page), ["#2", "#4"]);
      await page.click("#own .link");
    }
  });

  test("is as good as the answer that it copies, with counts off too", async (page) => {
    await ask(page, "pick", { dice: generated("uniform", 60), counts: "never" });
    await page.getByText("Start from the answer").click();
    await settle(page);
    assert.match(await verdict(page), /As good as the answer/);
  });

  test("is told which rule it breaks", async (page) => {
    await ask(page, "pick", { dice: four, without: "a" });
    await mark(page, 1, 4);
    assert.match(await verdict(page), /breaks a rule: “Must leave”/);
    await ask(page, "pick", { without: "", with: "b" });
    assert.match(await verdict(page), /breaks a rule: “Must take”/);
    const columns = { faces: "Week *", cost: "Price" };
    await ask(page, "pick", { dice: await example("squad.csv"), with: "", take: "2", ...columns });
    await ask(page, "pick", { budget: "12" });
    await mark(page, 19, 20);
    assert.match(await verdict(page), /breaks a rule: “Budget”/);
  });

  test("goes by the totals where one team always wins", async (page) => {
    await ask(page, "balance", { dice: "a: 1\nb: 2\nc: 4\nd: 8" });
    await mark(page, 1, 2);
    assert.match(await verdict(page), /Behind the answer/);
  });
});
