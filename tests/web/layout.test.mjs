// What can be seen and reached: on a phone, by keyboard, and with awkward names.
import assert from "node:assert/strict";
import { ask, describePage, example, isInView, texts } from "./support.mjs";

const league = await example("league.csv");
const phone = { viewport: { width: 360, height: 640 } };
const named = (count) =>
  Array.from({ length: count }, (_, at) => `die ${at + 1}: d${at + 2}`).join("\n");
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

describePage("layout", (test) => {
  test(
    "long counts fit a phone",
    async (page) => {
      await ask(page, "versus", { hand: "10d6", rival: "9d6" });
      assert.equal(await pageWidth(page), 360);
      await page.locator(".headline").scrollIntoViewIfNeeded();
      for (const part of [".chance", ".count"]) assert.ok(await isInView(page, `dl .loss ${part}`));
    },
    phone,
  );

  test(
    "a wide matrix says that there is more, and keeps its names in view",
    async (page) => {
      await ask(page, "matrix", { dice: league });
      assert.equal(await pageWidth(page), 360);
      assert.ok(await page.locator(".sideways:has(+ #heat)").isVisible());
      await page.locator("#heat").evaluate((box) => {
        box.scrollIntoView();
        box.scrollLeft = box.scrollWidth;
      });
      assert.ok(await isInView(page, '.heat [scope="row"][title="Otter"]'));
      assert.ok(await isInView(page, '.heat [scope="col"][title="Wren"]'));
    },
    phone,
  );

  test(
    "the view follows the arrow keys through a matrix",
    async (page) => {
      await ask(page, "matrix", { dice: named(16) });
      await page.focus("#heat");
      for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp"]) {
        for (let step = 0; step < 15; step++) await page.keyboard.press(key);
        assert.ok(await isInView(page, '[data-current="true"]'), key);
      }
    },
    phone,
  );

  test(
    "long names that start alike are shown whole",
    async (page) => {
      const names = ["Senior", "Junior"].map((end) => `Alexandria Montgomery-Featherstone ${end}`);
      for (const question of ["balance", "draft", "matrix"]) {
        await ask(page, question, { dice: `${names[0]}: 1 5\n${names[1]}: 2 3` });
        const cut = await page
          .locator("#answer bdi")
          .evaluateAll((all) =>
            all.filter((name) =>
              [name, name.parentElement].some((box) => box.scrollWidth > box.clientWidth + 1),
            ),
          );
        assert.equal(cut.length, 0, question);
        assert.equal(await pageWidth(page), 360);
      }
      assert.deepEqual(await texts(page, '.heat [scope="col"]'), ["#1 ", "#2 "]);
      assert.deepEqual(await texts(page, '.heat [scope="row"]'), [
        `#1 ${names[0]}`,
        `#2 ${names[1]}`,
      ]);
    },
    phone,
  );

  test("a matrix of any size has labels", async (page) => {
    await ask(page, "matrix", { dice: named(17) });
    assert.equal((await texts(page, '.heat [scope="row"]')).at(-1), "die 17");
    await ask(page, "matrix", { dice: named(40) });
    assert.deepEqual((await texts(page, ".pixels .down")).slice(-2), ["#35", "#40"]);
  });

  test("a control is shown only where it applies", async (page) => {
    const rules = () => texts(page, ".form details:first-of-type label");
    assert.equal((await rules()).length, 6);
    await ask(page, "pick", { dice: await example("squad.csv"), faces: "Week *", cost: "Price" });
    assert.deepEqual((await rules()).slice(6), ["Budget"]);
  });
});
