// Share links.
import assert from "node:assert/strict";
import { deflateSync } from "node:zlib";
import { ask, describePage, settle, texts } from "./support.mjs";

// People have links like these in their notes. Never change them: they must open for ever.
const pinnedPick =
  "#v1=eJyrViosTS0uyczPU7JSKshMzlbSUUrJTE4F8l7vXPFqw1QrBUMFIwVjBRMFUwWzmLwkKyAbAk0UTGLykkHyUB6InwLiG4J5pgqmQMPyC0CGFytZVSulFCWWAxlKGYk5aUq1Okq5mXlAe6INdYxiawG_Gybd";
const pinnedVersus =
  "#v1=eJyrViosTS0uyczPU7JSKkstKi4tVtJRSslMTgXygaz8ApBcsZJVda2OUkZiXgpQ2CjFDChTlFmWmAPkmSvVAgAgKxWk";

const pinnedOdds =
  "#v1=eJyrViosTS0uyczPU7JSyk9JKVbSUUrJTE4F8oCs_AKQTLGSVbVSakVBTn4KSNxQqVZHKSMxD6jWSinFSDEmzyjFyCA7AygOAObmGGs";
const pinnedLineUp =
  "#v1=eJw1jr0OgkAQhN9l6zHxUCGSWPhLQWJILCw8CwRCLsIeghTG-O7ugZbfzuzMvOnRF93TWKaQGpPdCZSbrBA6pnWBxHbYVv0NSStXRAqRp3nNjCjGEQsozDVvrMMT5vAg8vaFw1nUJaZYat4Zhyf4mGGheZ-P6kx-fc2H9DXKgbwHUm8bN6ej8E2Z7Z6yZOgWpbWVGyabBMrW9o2QWyeYlqnhwe0ybn1eFg6U97dOKlOb4fRLkgaK4pWS9pWiD6g2LPGX6-cLHEBQtw";
const pinnedTeams =
  "#v1=eJwVTUkOwjAM_Io151ygwMFfIRzc1IVIrVOaIISq_h33NItm2fD-aG25GBi9TGJJETBkB4YwnaL1TOdoiamLNjBdoinTNdrIdPNsWY56BW9oKrMTdG638tT20vWYCb0bssjaXKUwuprK1_lPK_aAOZvf3R_7H2fPK6c";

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

  test("version 1 links to odds, a line-up and teams open as they always have", async (page) => {
    const bare = page.url();
    for (const [link, selector, expected] of [
      [pinnedOdds, "#summary td:last-child", ["1 to 4", "1 to 20"]],
      [pinnedLineUp, ".headline .name", ["Ann", "Fay"]],
      [pinnedTeams, ".headline .name", ["a", "b", "c", "e", "d", "f"]],
    ]) {
      await page.goto("about:blank");
      await page.goto(bare + link);
      await settle(page);
      assert.deepEqual(await texts(page, selector), expected);
    }
  });

  test("a link opens as a chat program mangles it", async (page) => {
    const bare = page.url();
    for (const link of [
      pinnedVersus.replace("=", "%3D"),
      `${pinnedVersus}.`,
      `${pinnedVersus}),`,
    ]) {
      await page.goto("about:blank");
      await page.goto(bare + link);
      await settle(page);
      assert.deepEqual(await texts(page, '.headline .count, [role="alert"]'), ["15", "6", "15"]);
    }
  });

  test("Back to the bare address and Forward again are followed", async (page) => {
    await page.evaluate((fragment) => (location.hash = fragment), pinnedVersus);
    await page.locator("#field-hand").waitFor();
    await page.goBack();
    await page.locator("#field-take").waitFor();
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["#1", "#4"]);
    await page.goForward();
    await page.locator("#field-hand").waitFor();
  });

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
