// Fair teams: more than two, their rules, ratings, and copying them as text.
import assert from "node:assert/strict";
import { ask, describePage, download, example, settle, texts } from "./support.mjs";

const league = await example("league.csv");
const ratings = "Dry Bones: 30\nBo: 29\nCy: 11\nDi: 9";

describePage("teams", (test) => {
  test("three are listed with each pair, and without the controls for two", async (page) => {
    await ask(page, "balance", { dice: league, teams: "3", score: "mean", top: "2" });
    const { teams, names, pairs } = JSON.parse(await download(page, "json"));
    for (const [at, team] of teams.entries()) {
      const members = team.map((number) => names[number - 1]);
      assert.deepEqual(await texts(page, `.teams > :nth-child(${at + 1}) .name`), members);
    }
    const wins = pairs.map(({ chance }) => `${(100 * chance.win).toFixed(2)}%`);
    assert.deepEqual(await texts(page, "#pairs tbody td:nth-of-type(2)"), wins);
    assert.equal(await page.locator(".divisions p").count(), 6);
    assert.equal(await page.locator("#field-take, #field-with, #field-without").count(), 0);
  });

  test("a player who must be on team B is, with that team's total", async (page) => {
    await ask(page, "balance", { dice: ratings });
    await page.getByLabel("Must be on team B").fill("Dry Bones");
    await settle(page);
    assert.deepEqual(await texts(page, '.teams [data-side="rival"]'), ["Dry Bones", "Di"]);
    assert.deepEqual(await texts(page, ".teams small"), [
      "(expected total 40)",
      "(expected total 39)",
    ]);
    assert.match(await page.textContent("#fairness"), /at most 1 apart/);
  });

  test("rules that conflict are named as the form names them", async (page) => {
    await ask(page, "balance", { dice: ratings, together: "Bo,Cy", apart: "Bo,Cy" });
    assert.match(await page.textContent(".cause"), /“Keep together” .*Bo.*“Keep apart” .*Cy/);
    await ask(page, "balance", { together: "" });
    for (const number of [2, 3])
      await page
        .locator(".die")
        .nth(number - 1)
        .click();
    await settle(page);
    assert.match(await page.textContent("#own"), /breaks a rule: “Keep apart”/);
  });

  test(
    "they are copied as readable text, by the button or by selecting them",
    async (page) => {
      await ask(page, "balance", { dice: ratings });
      const copied = () => page.evaluate(() => navigator.clipboard.readText());
      await page.click("#copy-teams");
      await page.getByText("Copied").waitFor();
      const lines = [
        "Team A (expected total 39): Dry Bones, Di",
        "Team B (expected total 40): Bo, Cy",
      ];
      assert.equal(await copied(), lines.join("\n"));
      await page.locator(".teams").selectText();
      await page.keyboard.press("Control+c");
      assert.match(await copied(), /^Team A \(.*\)\s+Dry Bones, Di\s+Team B \(.*\)\s+Bo, Cy\s*$/);
    },
    { permissions: ["clipboard-read", "clipboard-write"] },
  );
});
