// The page's own arithmetic and wording, without a browser.
import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { importSource } from "./support.mjs";

const { estimate, percent, ratio, shortCount, wholePercent } =
  await importSource("model/chance.ts");
const { followed, markedIn } = await importSource("model/own.ts");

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

  it("are written out down to one in a million", () => {
    assert.equal(percent(ratio(29n, 10n ** 6n)), "0.0029%");
    assert.equal(percent(ratio(11n, 10n ** 7n)), "0.00011%");
  });

  it("round into the next power of ten", () => {
    assert.equal(percent(ratio(999n, 10n ** 12n)), "1.0×10⁻⁷%");
  });

  it("come with counts that fit a line", () => {
    assert.equal(shortCount(60466176n), "60,466,176");
    assert.equal(shortCount(6n ** 1000n), "≈1.4×10⁷⁷⁸");
  });
});

describe("a pick of one's own", () => {
  /** A die for each digit. */
  const pool = (digits) =>
    Array.from(digits, Number).map((mean) => ({ name: null, mean, faces: [{ value: mean }] }));
  const after = (before, numbers, ...edits) =>
    edits.reduce((mine, now) => followed(mine, pool(now)), markedIn(pool(before), numbers)).numbers;

  it("follows dice that move, and copies in their order", () => {
    assert.deepEqual(after("1234", [1, 3], "91234"), [2, 4]);
    assert.deepEqual(after("1234", [1, 3], "4321"), [2, 4]);
    assert.deepEqual(after("1221", [3, 4], "51221"), [4, 5]);
  });

  it("keeps a die that is edited, but not one that is removed", () => {
    assert.deepEqual(after("1234", [1, 3], "1284", "91284"), [2, 4]);
    assert.deepEqual(after("1234", [1, 3], "124"), [1]);
  });

  it("is no part of another pool, and comes back with its own", () => {
    assert.deepEqual(after("1234", [1, 3], "5678"), []);
    assert.deepEqual(after("1234", [1, 3], "5678", "1234"), [1, 3]);
  });
});
