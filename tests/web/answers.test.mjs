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
const squad = await example("squad.csv");
const efron = await example("efron.txt");
const grime = await example("grime.txt");

/** Timings differ, and so may the last bits of a double from another maths library. */
function comparable(json) {
  const isReal = (value) => typeof value === "number" && !Number.isInteger(value);
  return JSON.parse(json, (key, value) =>
    key === "stats" ? undefined : isReal(value) ? Math.fround(value) : value,
  );
}

const flag = ([name, value]) => (value === "yes" ? `--${name}` : `--${name}=${value}`);

async function expectNativeAnswer(page, question, fields) {
  await ask(page, question, fields);
  const { dice, hand, rival, hands, ...options } = fields;
  const words = [question, ...Object.entries(options).map(flag)];
  if (question === "versus") words.push(hand, rival);
  if (question === "odds") words.push(...hands.split("\n").filter(Boolean));
  const native = comparable(command([...words, "--format=json"], dice));
  assert.equal(native.command, question);
  assert.deepEqual(comparable(await download(page, "json")), native);
  return { words, native };
}

const columns = { cost: "Price", role: "Position", group: "Club" };
const lineUp = { dice: squad, ...columns, roles: "GK=1,DEF=2,MID=1..2,FWD=1..2", take: "6" };

const games = [
  ["pick", { dice: league, take: "4", against: "2d6+700", draws: "reroll", top: "7" }],
  ["pick", { dice: league, with: "Wren", without: "1,3", draws: "half", top: "3" }],
  ["pick", { dice: generated("judge", 10), method: "memo", top: "252" }],
  ["pick", { dice: "a: 0.1, 0.2\nb: 0.3\nc: -1.5, 2\nd: d{0:9,1:1}", top: "6" }],
  ["versus", { dice: "", hand: "2d6+1", rival: "d[1,2,2]+d12", draws: "win" }],
  ["pick", { ...lineUp, against: "30", budget: "40", "group-limit": "2", top: "3" }],
  ["pick", { dice: "4d6\n2d8", low: "yes", distinct: "yes", top: "9" }],
  ["versus", { dice: "", hand: "2d6", rival: "d10", low: "yes" }],
  ["versus", { dice: "", hand: "300d6", rival: "100d20" }],
  ["odds", { dice: "", hands: "4d6kh3\n\nmax(d8!, d6!)\n6d10>=8", explode: "3" }],
  ["matrix", { dice: "4d6dl1\n2d20kh1\n2d6ro<=2\nd6!", explode: "2" }],
  ["balance", { dice: league, top: "4" }],
  ["balance", { dice: league, take: "4", score: "mean", top: "2" }],
  ["balance", { dice: league, teams: "3", score: "mean", together: "1,2", apart: "3,4;5,6" }],
  ["draft", { dice: league, order: "snake", low: "yes" }],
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

  test("every example has an answer, and Korean names on the Korean page", async (page) => {
    const count = await page.locator("#examples option").count();
    assert.ok(count > 5);
    for (const language of ["en", "ko"]) {
      for (let index = 1; index < count; index++) {
        await page.selectOption("#examples", { index });
        await settle(page);
        assert.deepEqual(await texts(page, ".problem, .status"), []);
        assert.equal(await page.locator(".headline").count(), 1);
        if (language === "ko")
          assert.doesNotMatch(await page.inputValue("#field-dice"), /[a-z]{2}/);
      }
      await page.click("#language");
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

  test("a certain sum is one bar, however far off the other is", async (page) => {
    await ask(page, "versus", { hand: "7", rival: "700" });
    assert.match(await page.textContent(".outcomes .hint"), /out of 1 outcome\./);
    await page.locator(".chart canvas").evaluate(drawnPicture);
    const painted = await page.locator(".chart canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 45, canvas.width, 1);
      const isBlue = (at) => data[4 * at + 3] > 0 && data[4 * at + 2] > data[4 * at] + 100;
      return (
        Array.from({ length: canvas.width }, (_, at) => at).filter(isBlue).length / canvas.width
      );
    });
    assert.ok(painted > 0 && painted < 0.08, `the bar takes ${painted} of the width`);
  });

  test("odds are shown exactly and as at least, and an error has its hand's line", async (page) => {
    await ask(page, "odds", { hands: "2d20kh1\n2d6" });
    const row = (sum) => texts(page, `#sums tbody tr:nth-child(${sum}) td`);
    assert.deepEqual(await texts(page, "#summary tbody tr:last-child td"), [
      "7",
      "2.42",
      "2 to 12",
    ]);
    assert.deepEqual(
      [await row(1), await row(7)],
      [
        ["0.25%", "0%"],
        ["3.25%", "16.67%"],
      ],
    );
    const exactly = await page.locator(".chart canvas").evaluate(drawnPicture);
    await page.click("#atLeast");
    assert.deepEqual(
      [await row(2), await row(20)],
      [
        ["99.75%", "100%"],
        ["9.75%", "0%"],
      ],
    );
    assert.ok(exactly !== (await page.locator(".chart canvas").evaluate(drawnPicture)));
    await ask(page, "odds", { hands: "d6\n\nd8+?" });
    assert.equal(await page.textContent(".place"), "Line 3, column 4");
  });

  test("the odds of very many sums leave the counts out", async (page) => {
    await ask(page, "odds", { hands: "1000d6" });
    const [{ total, sums }] = JSON.parse(await download(page, "json")).hands;
    assert.deepEqual([total, sums.length], [null, 5001]);
  });

  test("a line-up lists its players by role, with its cost", async (page) => {
    await page.selectOption("#examples", "exampleLineUp");
    await settle(page);
    const { pick, cost, names } = JSON.parse(await download(page, "json"));
    assert.deepEqual(
      await texts(page, "#line-up tbody th"),
      pick.map((number) => names[number - 1]),
    );
    const roles = await texts(page, "#line-up tbody td:nth-of-type(1)");
    assert.deepEqual(roles, ["GK", "DEF", "DEF", "MID", "MID", "FWD"]);
    assert.equal(await page.textContent("#cost"), `It costs ${cost} of the budget of 42.`);
  });

  test("an order of turns is chosen, or written", async (page) => {
    await ask(page, "draft", { dice: efron, order: "…" });
    await page.fill("#field-order-written", "");
    await page.locator("#field-order-written").pressSequentially("ABB");
    await settle(page);
    assert.deepEqual(await texts(page, ".moves small"), ["1. First", "2. Second", "3. Second"]);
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
