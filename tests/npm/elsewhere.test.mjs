// The installed package's types, and its files in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { generated, require, root, startBrowser } from "../web/support.mjs";
import { consumer, dicepick, runNode, write } from "./consumer.mjs";

test("the options' types follow from the library's table", () => {
  const written = readFileSync(path.join(root, "web/package/src/options.ts"), "utf8");
  assert.equal(written, runNode(path.join(root, "web/package/option-types.mjs")));
});

/** A literal with every key of a real answer, which tsc holds to its declared type. */
async function declared(type, answer) {
  const marked = JSON.stringify(await answer, (_, value) =>
    typeof value === "bigint" ? `${value}n` : value,
  );
  return `(${marked.replace(/"(\d+n)"/g, "$1")}) satisfies dicepick.${type};`;
}

test("a consumer's compiler takes real answers, and refuses foreign options", async () => {
  const { pick, versus, odds, balance, draft, matrix, show, explain } = dicepick;
  const pool = "d4 d6 d8 d10 d12 d20";
  const answers = await Promise.all([
    declared("PickResult", pick(pool, { top: 2, low: true, counts: "never" })),
    declared("VersusResult", versus("d6!", "d8")),
    declared("OddsResult", odds("2d2")),
    declared("BalanceResult", balance(pool, { teams: 3, top: 2 })),
    declared("DraftResult", draft("d4 d6")),
    declared("MatrixResult", matrix("d4 d6")),
    declared("ShowResult", show("d4 d6")),
    declared(
      "ExplainResult",
      explain([
        [1, 2],
        [0, 3],
      ]),
    ),
  ]);
  const program = `import * as dicepick from "dicepick";
    const wins: bigint | null = (await dicepick.pick([[1], "d6"], { timeLimit: 1 })).wins;
    // @ts-expect-error: a draft has no such rule
    await dicepick.draft("d4 d6", { without: [1] });
    // @ts-expect-error: nor is this a rule for draws
    await dicepick.pick("d4 d6", { draws: "tie" });
    ${answers.join("\n")}`;
  const flags = "--strict --noEmit --target es2022 --module nodenext".split(" ");
  assert.equal(
    runNode(require.resolve("typescript/bin/tsc"), ...flags, write("typed.ts", program)),
    "",
  );
});

test("a browser imports it unbundled, answers and aborts", async () => {
  write("index.html", "<!doctype html>");
  const { browser, origin, close } = await startBrowser([], consumer);
  try {
    const page = await browser.newPage();
    await page.goto(origin);
    const ask = async (slowPool) => {
      const { pick } = await import("/node_modules/dicepick/browser/index.js");
      const controller = new AbortController();
      const { signal } = controller;
      const endless = pick(slowPool, { timeLimit: 0, signal });
      const best = await pick(["d6", [3, 3, 3, 3, 4, 4], [1, 3, 3, 4, 4, 4], [1, 1, 4, 4, 5, 5]]);
      controller.abort();
      const ending = await endless.catch((error) => error.name);
      return [best.pick, best.wins, ending, await pick("d4").catch((error) => error.name)];
    };
    const seen = await page.evaluate(ask, generated("rare", 100));
    assert.deepEqual(seen, [[1, 4], 616n, "AbortError", "DicepickError"]);
  } finally {
    await close();
  }
});

test("the tarball holds the licences of what it bundles", () => {
  const notices = readFileSync(path.join(consumer, "node_modules/dicepick/notices.txt"), "utf8");
  for (const name of ["gmp", "libcsv", "utf8proc", "LGPL-3"])
    assert.ok(notices.includes(`======== ${name} `), name);
});
