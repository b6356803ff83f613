// The page must answer as the native command does, and draw what it answers.
import assert from "node:assert/strict";
import {
  ask,
  command,
  describePage,
  download,
  example,
  generated,
  settle,
  texts,
} from "./support.mjs";

const league = await example("league.csv");
const efron = await example("efron.txt");
const grime = await example("grime.txt");

/** Timings differ, and so may the last bits of a double from another maths library. */
function comparable(json) {
  const isReal = (value) => typeof value === "number" && !Number.isInteger(value);
  return JSON.parse(json, (key, value) =>
    key === "stats" ? undefined : isReal(value) ? Math.fround(value) : value,
  );
}

async function expectNativeAnswer(page, question, fields) {
  await ask(page, question, fields);
  const { dice, hand, rival, ...options } = fields;
  const words = [question, ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)];
  if (question === "versus") words.push(hand, rival);
  const native = comparable(command([...words, "--format=json"], dice));
  assert.equal(native.command, question);
  assert.deepEqual(comparable(await download(page, "json")), native);
  return { words, native };
}

const games = [
  ["pick", { dice: league, take: "4", against: "2d6+700", draws: "reroll", top: "7" }],
  ["pick", { dice: league, with: "Wren", without: "1,3", draws: "half", top: "3" }],
  ["pick", { dice: generated("judge", 10), method: "memo", top: "252" }],
  ["pick", { dice: "a: 0.1, 0.2\nb: 0.3\nc: -1.5, 2\nd: d{0:9,1:1}", top: "6" }],
  ["versus", { dice: "", hand: "2d6+1", rival: "d[1,2,2]+d12", draws: "win" }],
  ["versus", { dice: "", hand: "300d6", rival: "100d20" }],
  ["balance", { dice: league, top: "4" }],
  ["balance", { dice: league, take: "4", score: "mean", top: "2" }],
  ["draft", { dice: league, order: "snake" }],
  ["matrix", { dice: grime, copies: "2" }],
];

// A 32-bit machine meets its limits in other places: wide faces, and totals past 32 and 64 bits.
const pools = [
  ["judge", 10], ["huge", 8], ["tiny", 14], ["mixed", 16], ["jackpot", 20], ["polyhedral", 12],
  ["lattice", 26], ["uniform", 100], ["balanced", 60], ["players", 40],
]; // prettier-ignore

/** Runs in the page. A chart is drawn after the frame that shows its answer. */
async function drawnPicture(canvas) {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return canvas.toDataURL();
}

describePage("answers", (test) => {
  test("opens on the judge's first example, answered", async (page) => {
    assert.deepEqual(await texts(page, ".headline .name"), ["#1", "#4"]);
    assert.deepEqual(await texts(page, ".headline .count"), ["616", "184", "496"]);
    assert.deepEqual(await texts(page, ".headline .chance"), ["47.53%", "14.20%", "38.27%"]);
    assert.deepEqual(await texts(page, '.die[data-side="own"] b'), ["#1", "#4"]);
    assert.equal(await page.locator(".die .face").count(), 24);
    assert.equal(await page.locator(".outcome-table tbody tr").count(), 5);
    assert.deepEqual(await texts(page, ".legend small"), ["mean 6.83", "mean 6.5"]);
    await page.waitForFunction(() => {
      const canvas = document.querySelector(".chart canvas");
      return canvas
        .getContext("2d")
        .getImageData(0, 0, canvas.width, canvas.height)
        .data.some(Boolean);
    });
  });

  test("a redrawn chart looks like a new one", async (page) => {
    const picture = () => page.locator(".chart canvas").evaluate(drawnPicture);
    await ask(page, "versus", { hand: "10d20", rival: "100" });
    const first = await picture();
    await ask(page, "versus", { hand: "2d4", rival: "d8" });
    const redrawn = await picture();
    await ask(page, "matrix");
    await ask(page, "versus");
    assert.ok(redrawn !== first, "the chart did not change");
    assert.ok(redrawn === (await picture()), "the chart kept something of the last one");
  });

  for (const [question, fields] of games)
    test(`${question} with ${Object.keys(fields)} equals the command's`, async (page) => {
      const { words } = await expectNativeAnswer(page, question, fields);
      const native = command([...words, "--format=csv"], fields.dice);
      const exact = (csv) => csv.replace(/\d\.\d{7,}/g, (real) => Math.fround(real));
      assert.equal(exact(await download(page, "csv")), exact(`\ufeff${native}`));
    });

  test("picks from every family equal the command's", async (page) => {
    for (const [family, count] of pools) {
      const fields = { dice: generated(family, count), top: "2" };
      const { native } = await expectNativeAnswer(page, "pick", fields);
      const names = native.pick.slice(0, 20).map((number) => `#${number}`);
      assert.deepEqual(await texts(page, ".headline .name"), names);
    }
  });

  test("every example has an answer", async (page) => {
    const count = await page.locator("#examples option").count();
    assert.ok(count > 5);
    for (let index = 1; index < count; index++) {
      await page.selectOption("#examples", { index });
      await settle(page);
      assert.deepEqual(await texts(page, ".problem, .status"), []);
      assert.equal(await page.locator(".headline").count(), 1);
    }
  });

  test("a nearly certain win is not shown as certain", async (page) => {
    await ask(page, "versus", { hand: "40d6", rival: "40" });
    assert.deepEqual(await texts(page, ".chance"), [">99.99%", "7.5×10⁻³⁰%", "0%"]);
    await ask(page, "versus", { rival: "39" });
    assert.deepEqual(await texts(page, ".chance"), ["100%", "0%", "0%"]);
    await ask(page, "matrix", { dice: "a: d{0:1,2:9}\nb: 0", copies: "30" });
    assert.equal((await texts(page, ".heat [data-side]")).join(), ">99%,0%");
  });

  test("clicked dice are scored against the best", async (page) => {
    const die = (number) => page.locator(".die").nth(number - 1);
    await die(1).click();
    assert.match(await page.textContent("#own"), /Choose 1 more/);
    await die(2).click();
    await settle(page);
    assert.deepEqual(await texts(page, "#own .count"), ["596", "196", "504"]);
    assert.match(await page.textContent("#own"), /1\.54 percentage points behind/);
    await die(4).click();
    assert.match(await page.textContent("#own"), /Put 1 back/);
    await die(2).click();
    await settle(page);
    assert.match(await page.textContent("#own"), /As good as the answer/);
  });

  test("a draft shows its moves and who is better off", async (page) => {
    await ask(page, "draft", { dice: efron, order: "AB" });
    assert.deepEqual(await texts(page, ".verdict h2"), ["Going second is better"]);
    assert.deepEqual(await texts(page, ".moves .name"), ["fours", "fives"]);
    assert.equal(await page.locator(".outcome-table tbody tr").count(), 4);
  });

  test("a matrix shows its cycle and its cells", async (page) => {
    await ask(page, "matrix", { dice: grime });
    assert.deepEqual(await texts(page, ".cycle .name"), ["red", "blue", "olive", "red"]);
    assert.deepEqual(await texts(page, '.heat [data-side="own"]'), ["58%", "58%", "69%"]);
  });

  test("a large matrix is read out cell by cell", async (page) => {
    await ask(page, "matrix", { dice: `low: 1, 2\nhigh: 2, 3\n${"d6\n".repeat(60)}` });
    await page.locator(".scroller:has(.pixels)").press("ArrowDown");
    const readout = "high against low: win 75.00%, draw 25.00%, loss 0%";
    assert.equal(await page.textContent("#readout"), readout);
  });
});
