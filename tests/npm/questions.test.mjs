// The installed package in Node.js, against the command.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { command, example, generated, root } from "../web/support.mjs";
import { dicepick, runNode, write } from "./consumer.mjs";

const { pick, versus, odds, balance, draft, matrix, show, explain, gen, DicepickError } = dicepick;

/** As the command writes it, without what differs from run to run or is worded anew. */
function plain(answer) {
  const keep = (key, value) => {
    if (["stats", "seconds", "message", "remedies", "weights"].includes(key)) return undefined;
    return typeof value === "bigint" ? String(value) : value;
  };
  return JSON.parse(JSON.stringify(answer, keep));
}

function assertSame(answer, words, input) {
  assert.deepEqual(
    plain(answer),
    plain(JSON.parse(command([...words, "--format", "json"], input))),
  );
  JSON.stringify(answer, (key, value) => {
    assert.ok(typeof value !== "string" || !/^\d+$/.test(value) || key === "hand", key);
    return typeof value === "bigint" ? 0 : value;
  });
}

test("every question answers as the command does, with counts as bigint", async () => {
  const text = generated("uniform", 6);
  for (const ask of [pick, balance, draft, matrix, show, explain])
    assertSame(await ask(JSON.parse(text)), [ask.name], text);
  assertSame(await versus("2d6+1", 7, { low: true }), ["versus", "2d6+1", "7", "--low"]);
  assertSame(await odds(["30d6kh20", "d8!"]), ["odds", "30d6kh20", "d8!"]);
  assert.deepEqual(await gen({ family: "uniform", n: 6, seed: 1n }), [JSON.parse(text)]);
  const { weights } = (await show(["24d6kh3"])).dice[0];
  assert.equal(
    weights.reduce((sum, weight) => sum + weight),
    6n ** 24n,
  );
});

test("a hundred dice are proved, with counts past a double", async () => {
  const text = generated("uniform", 100);
  const best = await pick(text);
  assert.ok(best.proved && best.total === 6n ** 100n);
  assertSame(best, ["pick"], text);
});

test("rules are given as arrays and objects, for a sheet, its bytes or its rows", async () => {
  const sheet = await example("squad.csv");
  const [heading, ...lines] = sheet
    .trim()
    .split("\n")
    .map((line) => line.split(","));
  const cell = (text) => (text === "" ? undefined : isNaN(text) ? text : Number(text));
  const rows = lines.map((line) =>
    Object.fromEntries(line.map((text, at) => [heading[at], cell(text)])),
  );
  const roles = { GK: 1, DEF: [1, 2], MID: [1, 2], FWD: [1, 2] };
  const columns = { faces: ["Week*"], role: "Position" };
  const rules = { take: 5, against: 20, cost: "Price", budget: 34, roles, with: ["Newt", 2] };
  const flags = "--faces Week* --role Position";
  const words = `pick ${flags} --take 5 --against 20 --cost Price --budget 34 --with Newt,2`.split(
    " ",
  );
  for (const pool of [sheet, new TextEncoder().encode(sheet), rows])
    assertSame(
      await pick(pool, { ...columns, ...rules }),
      [...words, "--roles", "GK=1,DEF=1..2,MID=1..2,FWD=1..2"],
      sheet,
    );
  const teams = await balance(rows, { ...columns, teams: 4, together: [["Otter", "Lynx"]] });
  assertSame(teams, `balance ${flags} --teams 4 --together Otter,Lynx`.split(" "), sheet);
});

test("dice come as arrays with gaps, weights, notation and ratings", async () => {
  const chances = new Map([
    [0, 0.75],
    [1, 0.25],
  ]);
  const gaps = Object.assign([1.5, null, NaN], { 4: 2n });
  const pool = { gaps, typed: Int8Array.of(-1, 2), chances, sum: "2d2", 'Kim, "J"': 1500 };
  const { dice } = await show(pool);
  assert.deepEqual(
    dice.map(({ name }) => name),
    Object.keys(pool),
  );
  assert.deepEqual(
    dice.map(({ faces }) => faces),
    [[1.5, 2], [-1, 2], [0, 1], [2, 3, 4], [1500]],
  );
  assert.deepEqual(dice[2].weights, [3n, 1n]);
  assert.deepEqual((await pick(pool, { take: 1, against: 2, without: ['Kim, "J"'] })).pick, [4]);
  assert.equal((await versus([[1, 2], "d2", chances], "sum", { dice: pool })).hands[0].mean, 3.25);
  const named = await pick([[1], [2]], { take: 1, against: "sum", dice: pool });
  assert.deepEqual([named.pick, named.chance.draw], [[1], 0]);
  const korean = readFileSync(path.join(root, "tests/read/fixtures/excel-cp949.csv"));
  assert.match((await show(korean)).dice[0].name, /^[가-힣]/);
});

test("a refusal names the place, and options in place of flags", async () => {
  const refusal = await pick("d4 d6 d8").catch((error) => error);
  assert.ok(refusal instanceof DicepickError && refusal.code === "odd-pool");
  assert.match(refusal.message, /as in take: 1$/);
  assert.ok((await pick("d4 d6 d8", refusal.remedies[0])).proved);
  const refusals = [
    [
      () =>
        pick([
          [1, 2],
          [3, 0.1 + 0.2],
        ]),
      /^pool\[1\]\[1\]: .* decimals/,
    ],
    [() => pick({ a: [1], b: "d6 +" }), /^pool\["b"\]: /],
    [
      () =>
        pick([
          { name: "a", faces: [1] },
          { name: "b", faces: ["x"] },
        ]),
      /^pool\[1\]: /,
    ],
    [() => pick("a: 1 2\nb: 3 x"), /^pool, line 2:6: /],
    [() => versus("d6", "d0"), /^rival: /],
    [() => odds(["d6", [0.1 + 0.2]]), /^hands\[1\]: /],
    [() => pick("d4 d6", { against: "d" }), /^against: /],
    [() => pick("d4 d6", { timeLimit: -1 }), /timeLimit/],
    [() => pick("d4 d6 d8", { lang: "ko" }), /take: 1.*[가-힣]/],
    [() => show(Uint8Array.of(255), { encoding: "utf-8" }), /cannot be read as utf-8/],
  ];
  for (const [ask, message] of refusals)
    await assert.rejects(ask, { name: "DicepickError", message });
  const { notes } = await versus("d6!", 3);
  assert.match(notes[0].message, /`explode`/);
});

test("a wrong type or a foreign option is a TypeError", async () => {
  const refusals = [
    [
      () => draft("d4 d6", { without: [1] }),
      /draft\(\) has no option 'without'; it is for pick\(\)/,
    ],
    [() => pick("d4 d6", { time_limit: 1 }), /did you mean 'timeLimit'/],
    [() => pick("d4 d6", { format: "csv" }), /no option 'format'/],
    [() => pick("d4 d6", { top: 2, all: true }), /not both/],
    [() => pick("d4 d6", { low: 1 }), /^low: expected true or false/],
    [() => pick([1, 2]), /^pool\[0\]: expected a die/],
    [() => pick([[1], ["2"]]), /^pool\[1\]\[0\]: expected a number, not "2"/],
    [() => pick(new Set([[1], [2]])), /^pool: .* not Set/],
    [() => versus("d6\0+1", 1), /NUL/],
    [() => balance("d4 d6", { together: [1, 2] }), /^together\[0\]: expected a list/],
    [() => gen({ count: 0 }), /^count: /],
  ];
  for (const [ask, message] of refusals) await assert.rejects(ask, { name: "TypeError", message });
});

test("a signal ends searches that would take hours, running or waiting", async () => {
  const endless = { timeLimit: 0 };
  const controller = new AbortController();
  const pool = generated("rare", 100);
  const searches = Array.from({ length: 3 }, () =>
    pick(pool, { ...endless, signal: controller.signal }),
  );
  assert.ok((await pick("d4 d6")).proved);
  searches.push(...[1, 2].map(() => pick(pool, { ...endless, signal: controller.signal })));
  const queued = pick("d4 d6");
  controller.abort("enough");
  for (const { reason } of await Promise.allSettled(searches)) assert.equal(reason, "enough");
  assert.ok((await queued).proved);
  await assert.rejects(pick("d4 d6", { signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("many questions at once each get their own answer", async () => {
  const targets = Array.from({ length: 50 }, (_, at) => at);
  const duels = await Promise.all(targets.map((target) => versus("d50", target)));
  assert.deepEqual(
    duels.map(({ wins }) => Number(wins)),
    targets.map((target) => 50 - target),
  );
});

test("the manual's example prints what it says, and lets the program end", () => {
  const manual = readFileSync(path.join(root, "docs/packages.md"), "utf8");
  const [, program] = /^```js\n(.*?)^```/ms.exec(manual);
  const shown = [...program.matchAll(/; \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
  assert.equal(runNode(write("manual.js", program)), shown.join(""));
});
