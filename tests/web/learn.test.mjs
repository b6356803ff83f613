// The Learn tab: stepping through each picture ends at the figures of `explain`.
import assert from "node:assert/strict";
import { ask, command, describePage, generated, texts } from "./support.mjs";

const grouped = (count) => BigInt(count).toLocaleString("en");

async function lastStep(page, card) {
  await page.locator(`${card} [type=range]`).press("End");
  return page.textContent(`${card} .narration`);
}

describePage("the lesson", (test) => {
  test("ends where the command's does", async (page) => {
    for (const dice of [
      "[[1,2,3],[-2.5,4]]",
      generated("judge", 4),
      generated("judge", 10),
      generated("small", 60),
    ]) {
      const { walk, methods } = JSON.parse(command(["explain", "--format=json"], dice));
      await ask(page, "explain", { dice });
      assert.equal(await page.locator(".die").count(), 2 * walk.pick.length);
      assert.match(await page.textContent("#lists .narration"), /Press Next/);
      assert.ok((await lastStep(page, "#lists")).includes(`Wins so far: ${grouped(walk.wins)}.`));
      const search = await lastStep(page, "#search");
      assert.ok(search.includes(`beats ${grouped(walk.beats)} of`), search);
      assert.equal(await page.locator(".probes tbody tr").count(), walk.comparisons);
      assert.ok((await lastStep(page, "#histogram")).includes(`A wins ${grouped(walk.wins)} of`));
      assert.deepEqual(
        await texts(page, ".costs code"),
        methods.map(({ method }) => method),
      );
    }
  });

  test("searches for any sum, a comparison at a time", async (page) => {
    await ask(page, "explain", { dice: "" });
    await page.selectOption("#examples", "exampleJudge1");
    await page.selectOption("#sought", "5");
    await page.click("#search .forward");
    assert.match(await page.textContent("#search .narration"), /B\[18\] = 7 is not smaller than 5/);
    await page.click("#search .forward");
    assert.equal(await page.locator('#search [data-state="dim"]').count(), 18);
    await lastStep(page, "#search");
    assert.deepEqual(await texts(page, '#search [data-state="lit"]'), ["4", "4", "4", "4"]);
    assert.equal(await page.textContent(".costs b"), "7,776");
  });

  test("says why, where it cannot be drawn", async (page) => {
    await ask(page, "explain", { dice: generated("huge", 10) });
    assert.match(await page.textContent("#answer"), /too many sums to draw/);
    await ask(page, "explain", { dice: "3d6" });
    assert.match(await page.textContent(".cause"), /even number of dice/);
  });
});
