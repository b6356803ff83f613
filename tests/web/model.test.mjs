// The page's own arithmetic and wording, without a browser.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { importSource } from "./support.mjs";

const { estimate, percent, ratio, shortCount, wholePercent } =
  await importSource("model/chance.ts");
const { compare, merit } = await importSource("model/merit.ts");

function counted(win, draw, loss) {
  return { counts: { win, draw, loss, total: win + draw + loss }, chances: {} };
}

describe("chances", () => {
  it("are 0% and 100% only when certain", () => {
    const huge = 10n ** 5000n;
    assert.equal(percent(ratio(0n, huge)), "0%");
    assert.equal(percent(ratio(huge, huge)), "100%");
    assert.equal(percent(ratio(huge - 1n, huge)), ">99.99%");
    assert.equal(percent(ratio(21n, huge)), "2.1×10⁻⁴⁹⁹⁷%");
    assert.equal(percent(estimate(1)), ">99.99%");
    assert.equal(percent(estimate(0)), "<0.01%");
    for (let part = 1n; part < 3000n; part++)
      for (const chance of [ratio(part, 200_000n), ratio(200_000n - part, 200_000n)])
        for (const text of [percent(chance), wholePercent(chance)])
          assert.doesNotMatch(text, /^(0|100)(\.0+)?%$/);
  });

  it("round into the next power of ten", () => {
    assert.equal(percent(ratio(999n, 10n ** 12n)), "1.0×10⁻⁷%");
  });

  it("come with counts that fit a line", () => {
    assert.equal(shortCount(60466176n), "60,466,176");
    assert.equal(shortCount(6n ** 1000n), "≈1.4×10⁷⁷⁸");
  });
});

describe("comparing picks", () => {
  it("follows the rule for draws", () => {
    const figures = ["lose", "win", "half", "reroll", "gap"].map((measure) =>
      percent(merit(counted(3n, 6n, 1n), measure)),
    );
    assert.deepEqual(figures, ["30.00%", "90.00%", "60.00%", "75.00%", "20.00%"]);
    assert.equal(percent(merit(counted(0n, 4n, 0n), "reroll")), "50.00%");
  });

  it("tells apart picks that differ by one outcome in 10^40", () => {
    const many = 10n ** 40n;
    const [mine, best] = [counted(many - 2n, 0n, 2n), counted(many - 1n, 0n, 1n)];
    const { verdict, by } = compare(mine, best, "lose");
    assert.deepEqual([verdict, percent(by)], ["worse", "1.0×10⁻³⁸%"]);
    assert.equal(compare(mine, best, "gap").verdict, "better");
  });

  it("compares chances where the totals differ", () => {
    assert.equal(compare(counted(1n, 0n, 1n), counted(3n, 1n, 2n), "lose").verdict, "same");
  });
});
