// The main paths again in Firefox, where WebAssembly, Workers, frames and downloads may differ.
import assert from "node:assert/strict";
import path from "node:path";
import {
  click,
  describeInFirefox,
  download,
  retype,
  setupInAddress,
  texts,
  visit,
  waitFor,
} from "./firefox.mjs";
import { command, example, generated, root, settle } from "./support.mjs";

const league = await example("league.csv");

const setups = [
  { question: "pick", dice: generated("balanced", 60), options: { top: "2" } },
  { question: "versus", dice: "", hand: "300d6", rival: "100d20" },
  { question: "balance", dice: league, options: { top: "4" } },
  { question: "draft", dice: league, options: { order: "snake" } },
  { question: "matrix", dice: await example("grime.txt"), options: { copies: "2" } },
];

// Many picks, each soon counted: there is a best so far at once, and an end only after minutes.
const endless = {
  question: "pick",
  dice: generated("uniform", 24),
  options: { method: "histogram", "time-limit": "0" },
};

function nativeAnswer({ question, dice, options = {}, hand, rival }, format) {
  const flags = Object.entries({ ...options, format }).map(([name, value]) => `--${name}=${value}`);
  return command([question, ...flags, ...(hand ? [hand, rival] : [])], dice);
}

/** The last bits of a double may differ with the maths library. */
function coarse(text) {
  return text.replace(/\d\.\d{7,}(e-?\d+)?/g, (real) => Math.fround(real));
}

function withoutStats(json) {
  return { ...JSON.parse(coarse(json)), stats: null };
}

describeInFirefox("in Firefox", (test) => {
  test("the page opens on the judge's first example, answered and drawn", async (page) => {
    await visit(page);
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .count"), ["616", "184", "496"]);
    await page.waitForFunction(() => {
      const canvas = document.querySelector(".chart canvas");
      const picture = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return picture?.data.some(Boolean);
    });
  });

  test("typed dice are answered, and the address brings them back", async (page) => {
    await visit(page);
    const dice = "low: 1 2\n높음: 2 3";
    await retype(page, "#field-dice", dice);
    await waitFor(async () => (await setupInAddress(page)).dice === dice);
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["높음"]);
    await page.reload();
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["높음"]);
  });

  test("a file is opened", async (page) => {
    await visit(page);
    const chooser = await page.waitForSelector("[type=file]");
    await chooser.uploadFile(path.join(root, "examples/league.csv"));
    await page.waitForFunction(
      (text) => document.querySelector("#field-dice").value.trim() === text,
      {},
      league.trim(),
    );
    await settle(page);
    const { wins } = JSON.parse(nativeAnswer({ question: "pick", dice: league }, "json"));
    assert.equal(JSON.parse(await download(page, "json")).wins, wins);
  });

  test("each question downloads what the command prints", async (page) => {
    for (const setup of setups) {
      await visit(page, setup);
      await settle(page);
      const [json, csv] = [await download(page, "json"), await download(page, "csv")];
      assert.equal(JSON.parse(json).command, setup.question);
      assert.deepEqual(withoutStats(json), withoutStats(nativeAnswer(setup, "json")));
      assert.equal(coarse(csv), coarse(`\ufeff${nativeAnswer(setup, "csv")}`));
    }
  });

  test("Stop gives the best so far, as not proved", async (page) => {
    await visit(page, endless);
    await page.waitForSelector("#progress");
    await click(page, "#stop");
    await settle(page);
    const { proved, pick } = JSON.parse(await download(page, "json"));
    assert.deepEqual([proved, pick.length], [false, 12]);
  });

  test("new input takes over from long work", async (page) => {
    await visit(page, endless);
    await page.waitForSelector("#progress");
    await retype(page, "#field-dice", "1 2\n2 3");
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["#2"]);
  });

  // These fail on the first and smallest case, which leaves nothing to shrink.
  for (const [language, code] of [
    ["javascript", "function solution(dice) { return [dice.length + 5]; }"],
    ["python", "def solution(dice): return [len(dice) + 5]"],
  ])
    test(`a solution in ${language} is run and judged`, async (page) => {
      await visit(page, { question: "check", dice: "" });
      await click(page, `#language-${language}`);
      await retype(page, "#code", code);
      await click(page, "#check");
      const verdict = await page.waitForSelector("#verdict");
      assert.equal(await verdict.evaluate(({ dataset }) => dataset.verdict), "wrong-answer");
      assert.deepEqual(await texts(page, "#returned code"), ["[7]"]);
    });
});
