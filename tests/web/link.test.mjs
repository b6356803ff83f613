// Share links.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { ask, describePage, settle, texts } from "./support.mjs";

// People have links like these in their notes. Never change them: they must open for ever.
const pinnedPick =
  "#v1=eJyrViosTS0uyczPU7JSKshMzlbSUUrJTE4F8l7vXPFqw1QrBUMFIwVjBRMFUwWzmLwkKyAbAk0UTGLykkHyUB6InwLiG4J5pgqmQMPyC0CGFytZVSulFCWWAxlKGYk5aUq1Okq5mXlAe6INdYxiawG_Gybd";
const pinnedVersus =
  "#v1=eJyrViosTS0uyczPU7JSKkstKi4tVtJRSslMTgXygaz8ApBcsZJVda2OUkZiXgpQ2CjFDChTlFmWmAPkmSvVAgAgKxWk";

function linkTo(stored) {
  return `#v1=${deflateSync(JSON.stringify(stored)).toString("base64url")}`;
}

const unreadable = {
  "cut short": [pinnedPick.slice(0, -8), /damaged/],
  "of another shape": [linkTo({ question: "pick", dice: 7 }), /damaged/],
  "of too much text": [linkTo({ question: "pick", dice: " ".repeat(10_000_000) }), /damaged/],
  "from a later version": ["#v2=abc", /another version/],
};

describePage("share links", (test) => {
  test(
    "a version 1 link to a pick opens as it always has",
    async (page) => {
      assert.deepEqual(await texts(page, ".headline .name"), ["빨강", "d"]);
      assert.deepEqual(await texts(page, ".headline .count"), ["616", "184", "496"]);
      assert.equal(await page.inputValue("#field-draws"), "half");
      assert.deepEqual(await texts(page, "#own .count"), ["596", "196", "504"]);
    },
    { fragment: pinnedPick },
  );

  test("a version 1 link to a versus opens in a page that is already up", async (page) => {
    await page.evaluate((fragment) => (location.hash = fragment), pinnedVersus);
    await page.locator("#field-hand").waitFor();
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .count"), ["15", "6", "15"]);
  });

  test(
    "a copied link brings back the same form and answer",
    async (page) => {
      const fields = { dice: "가: 1 5\n🎲: 2 3\nc: 0 9", take: "1", with: "2", "time-limit": "9" };
      await ask(page, "pick", fields);
      const answer = await page.textContent("#answer");
      await page.click("#share");
      await page.getByText("Link copied").waitFor();
      const link = await page.evaluate(() => navigator.clipboard.readText());
      await page.goto("about:blank");
      await page.goto(link);
      await settle(page);
      for (const [name, value] of Object.entries(fields))
        assert.equal(await page.inputValue(`#field-${name}`), value);
      assert.equal(await page.textContent("#answer"), answer);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );

  for (const [kind, [fragment, cause]] of Object.entries(unreadable))
    test(
      `a link ${kind} says so`,
      async (page) => assert.match(await page.textContent('[role="alert"]'), cause),
      { fragment },
    );
});
