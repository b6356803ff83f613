// Long work: the page stays usable, shows progress, and can stop it.
import assert from "node:assert/strict";
import {
  ask,
  command,
  describePage,
  download,
  enter,
  generated,
  isInView,
  settle,
  texts,
} from "./support.mjs";

// Many picks, each soon counted: there is a best so far at once, and an end only after minutes.
const endless = { method: "histogram", "time-limit": "0", dice: generated("uniform", 24) };

const hardDraft = generated("uniform", 40);

describePage("long work", (test) => {
  test("stopping gives the best so far, as not proved", async (page) => {
    await enter(page, "pick", endless);
    await page.locator("#progress").waitFor();
    await page.click("#stop");
    await settle(page);
    assert.equal(await page.textContent(".proof"), "Best found, not proved");
    assert.equal(JSON.parse(await download(page, "json")).proved, false);
  });

  test("new input takes over from it", async (page) => {
    await enter(page, "pick", endless);
    await page.locator("#progress").waitFor();
    await ask(page, "pick", { dice: "1 2\n2 3" });
    assert.deepEqual(await texts(page, ".headline .name, .proof"), ["#2", "Proved best"]);
    assert.equal(await page.locator("#progress").count(), 0);
  });

  test("the last answer is dimmed until the next comes", async (page) => {
    await enter(page, "pick", endless);
    await page.locator('.findings[data-stale="true"]').waitFor();
    await ask(page, "pick", { dice: "1 2\n2 3" });
    assert.equal(await page.locator('[data-stale="true"]').count(), 0);
  });

  test("the time limit ends it", async (page) => {
    await ask(page, "pick", { ...endless, "time-limit": "0.3" });
    assert.equal(await page.textContent(".proof"), "Best found, not proved");
  });

  test("the bar moves towards the limit, where the library cannot say how far it is", async (page) => {
    await page.clock.install();
    await enter(page, "draft", { "time-limit": "1000", dice: hardDraft });
    // In steps, since the clock that counts starts only when the last edit is taken up.
    let seconds = 0;
    let share;
    for (let step = 0; seconds < 500 && step < 100; step++) {
      await page.clock.fastForward(100_000);
      [seconds, share] = await page
        .locator("#progress")
        .evaluate((bar) => [Number(bar.labels[0].textContent.match(/[\d.]+/)[0]), bar.value]);
    }
    assert.ok(seconds >= 500 && Math.abs(share - seconds / 1000) < 0.001, `${share} at ${seconds}`);
  });

  test("after the limit there is a way to go on", async (page) => {
    await ask(page, "pick", { ...endless, "time-limit": "0.3" });
    await page.getByRole("button", { name: "Search with no time limit" }).click();
    await page.locator("#progress").waitFor();
    assert.equal(await page.inputValue("#field-time-limit"), "0");
    await page.click("#stop");
    await settle(page);
    await page.click(".remedy"); // also when the limit is off already
    await page.locator("#progress").waitFor();
  });

  test("a stopped draft downloads the moves on screen, and Stop hands the focus on", async (page) => {
    await enter(page, "draft", { "time-limit": "0", dice: hardDraft });
    await page.locator("#stop").press("Enter");
    await settle(page);
    assert.equal(await page.locator("#answer :focus").count(), 1);
    const [, row] = (await download(page, "csv")).split("\n");
    const moves = row
      .split(",")[2]
      .split(" ")
      .map((number) => `#${number}`);
    assert.equal(moves.length, 40);
    assert.deepEqual(await texts(page, ".moves .name"), moves);
  });

  test("a thousand dice are answered, and drawn a page at a time", async (page) => {
    const dice = generated("uniform", 1000);
    await ask(page, "pick", { dice });
    const native = JSON.parse(command(["pick", "--format=json"], dice));
    const { pick, wins, proved } = JSON.parse(await download(page, "json"));
    assert.deepEqual([pick, wins, proved], [native.pick, native.wins, true]);
    assert.equal(await page.textContent(".headline .win .chance"), ">99.99%");
    assert.equal(await page.locator(".die").count(), 24);
    await page.locator(".more").press("Enter");
    assert.equal(await page.textContent(".die:focus b"), "#25");
    assert.ok(await isInView(page, ".die:focus"));
    assert.equal(await page.locator(".die").count(), 48);
    await page.getByText("and 480 more").click();
    assert.equal(await page.locator(".headline .name").count(), 500);
    assert.equal(await page.locator(".names > :focus").count(), 1);
  });

  test("a solver that does not load is reported, and can be tried again", async (page) => {
    await page.route("**/dicepick.wasm", (route) => route.fulfill({ status: 404, body: "" }));
    await page.reload();
    assert.match(await page.textContent('[role="alert"]'), /could not be loaded/);
    await page.unroute("**/dicepick.wasm");
    await page.click("#retry");
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["#1", "#4"]);
  });
});
