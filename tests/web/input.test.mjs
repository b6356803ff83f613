// Getting dice in, being told what is wrong with them, and using the page in other ways.
import assert from "node:assert/strict";
import { ask, command, describePage, drop, example, settle, texts } from "./support.mjs";

// 똠 is in CP949 but not in EUC-KR.
const sheet = "이름,1회,2회\r\n똠방,1,6\r\n파랑,3,3\r\n";
const utf16 = Buffer.from(sheet, "utf16le");
const encodings = {
  "UTF-8": Buffer.from(sheet),
  "UTF-8 with a mark": Buffer.from(`\ufeff${sheet}`),
  "UTF-16LE": Buffer.concat([Buffer.from([0xff, 0xfe]), utf16]),
  "UTF-16BE": Buffer.concat([Buffer.from([0xfe, 0xff]), Buffer.from(utf16).swap16()]),
  "UTF-16LE without a mark": utf16,
  CP949: Buffer.from("c0ccb8a72c31c8b82c32c8b80d0a8c63b9e62c312c360d0ac6c4b6fb2c332c330d0a", "hex"),
};

function selection(page) {
  return page.evaluate(() => {
    const { id, value, selectionStart, selectionEnd } = document.activeElement;
    return [id, value.slice(selectionStart, selectionEnd)];
  });
}

describePage("input", (test) => {
  test("the answer follows typing", async (page) => {
    await page.fill("#field-dice", "");
    await page.locator("#field-dice").pressSequentially("low: 1 2\nhigh: 2 3");
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["high"]);
    assert.deepEqual(await texts(page, ".problem"), []);
  });

  test("a dropped sheet is read in each encoding", async (page) => {
    for (const [encoding, bytes] of Object.entries(encodings)) {
      await ask(page, "pick", { dice: "2d6" });
      await drop(page, bytes);
      await page.waitForFunction(() => document.querySelector("textarea").value !== "2d6");
      await settle(page);
      assert.deepEqual(await texts(page, ".die bdi"), ["똠방", "파랑"], encoding);
    }
  });

  test("a file that is not text, or is too long, is refused and the dice stay", async (page) => {
    const before = await page.inputValue("#field-dice");
    for (const [buffer, cause] of [
      [Buffer.from("504b03041400000008000000ffff", "hex"), "no Excel workbook"],
      [Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"), "not text"],
      [Buffer.from("1 2\n".repeat(200_000)), "more text than"],
    ]) {
      await page.setInputFiles("[type=file]", { name: "a.csv", mimeType: "text/csv", buffer });
      await page.locator(".problem", { hasText: cause }).waitFor();
      assert.equal(await page.inputValue("#field-dice"), before);
    }
  });

  test("a doubtful encoding is read, and said to be a guess", async (page) => {
    const buffer = Buffer.from("\xc5sa,1,2\nO\x92Neil,3,4", "latin1");
    await page.setInputFiles("[type=file]", { name: "a.csv", mimeType: "text/csv", buffer });
    await page.locator(".form .note", { hasText: "windows-1252" }).waitFor();
    assert.equal(await page.inputValue("#field-dice"), "Åsa,1,2\nO’Neil,3,4");
    await ask(page, "pick", { dice: "1 2\n3 4" });
    assert.equal(await page.locator(".form .note").count(), 0);
  });

  test("an error has the command's words, and leads to its place", async (page) => {
    const dice = "a: 1 2\n🎲빨강: 3 ? 4";
    await ask(page, "pick", { dice });
    const { error } = JSON.parse(command(["pick", "--format=json", "--lang=en"], dice));
    assert.equal(await page.textContent(".cause"), error.message);
    assert.equal(await page.textContent(".problem mark"), "?");
    assert.match(await page.textContent("#problem"), /last answer/);
    await page.click(".place");
    assert.deepEqual(await selection(page), ["field-dice", "?"]);
  });

  test("an error in an option or a hand points at that control", async (page) => {
    for (const [question, fields, name] of [
      ["pick", { take: "2", against: "2d6+?" }, "against"],
      ["versus", { rival: "d12+?" }, "rival"],
    ]) {
      await ask(page, question, fields);
      assert.equal(await page.getAttribute('[aria-invalid="true"]', "id"), `field-${name}`);
      await page.click(".place");
      assert.deepEqual(await selection(page), [`field-${name}`, "?"]);
    }
  });

  test("an error that asks for an option has a button for it", async (page) => {
    await ask(page, "pick", { dice: "3d6" });
    assert.equal(await page.locator(".die").count(), 3);
    await page.click(".remedy");
    await settle(page);
    assert.deepEqual(await texts(page, ".headline .name"), ["d6"]);
  });

  test("names stay text", async (page) => {
    const names = ["<img src=x onerror=alert(1)>", "</table><b>&amp; {row} $&"];
    const dice = JSON.stringify({ [names[0]]: [1, 2], [names[1]]: [2, 3] });
    for (const question of ["pick", "balance", "draft", "matrix"]) {
      await ask(page, question, { dice });
      assert.deepEqual(await texts(page, ".die bdi"), names);
      assert.equal(await page.locator("main img").count(), 0);
    }
    await page.locator(".scroller:has(.heat)").press("ArrowDown");
    assert.ok((await page.textContent("#readout")).startsWith(`${names[1]} against ${names[0]}`));
  });

  test("the keyboard reaches the tabs and the dice", async (page) => {
    await page.locator("#tab-pick").press("ArrowLeft");
    assert.equal(await page.getAttribute('[aria-selected="true"]', "id"), "tab-check");
    await page.keyboard.press("Home");
    await settle(page);
    for (let stops = 0; stops < 30 && !(await page.locator(".die:focus").count()); stops++)
      await page.keyboard.press("Tab");
    for (const key of ["Space", "Tab", "Enter"]) await page.keyboard.press(key);
    await settle(page);
    assert.deepEqual(await texts(page, '[aria-pressed="true"] b'), ["#1", "#2"]);
  });

  test(
    "a Korean browser gets Korean, errors too, until English is chosen",
    async (page) => {
      await ask(page, "pick", { dice: "3d6" });
      assert.equal(await page.getAttribute("html", "lang"), "ko");
      assert.match(await page.textContent(".cause"), /반으로 나눌 수 없습니다/);
      await page.click("#language");
      assert.match(await page.textContent(".cause"), /cannot be split in half/);
      await page.reload();
      assert.equal(await page.textContent("#tab-pick"), "Pick");
    },
    { locale: "ko-KR" },
  );

  test(
    "nothing spills off a small phone",
    async (page) => {
      const dice = (await example("league.csv")).replace("Otter", "Otter".repeat(12));
      for (const question of ["pick", "versus", "odds", "balance", "draft", "matrix", "explain"]) {
        await ask(page, question, { dice });
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.ok(width <= 320, `${question} is ${width} wide`);
        const hidden = await page
          .locator(".scroller:has(.ranked)")
          .evaluateAll((tables) => tables.filter((table) => table.scrollWidth > table.clientWidth));
        assert.equal(hidden.length, 0, `the ranking of ${question} is cut off`);
      }
    },
    { viewport: { width: 320, height: 640 }, colorScheme: "dark" },
  );

  test("the notices name every bundled library", async (page) => {
    await page.click("footer a");
    const notices = await page.textContent("pre");
    const { dependencies } = JSON.parse(await example("../web/package.json"));
    for (const name of ["gmp", "libcsv", "utf8proc", "wasi-libc", ...Object.keys(dependencies)])
      assert.ok(notices.includes(`======== ${name} `), name);
  });
});
