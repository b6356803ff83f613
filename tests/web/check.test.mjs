// The Check tab: the command's verdicts, from code that is kept in its place.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { inflateSync } from "node:zlib";
import { command, describePage, open, root, settle, startBrowser, texts } from "./support.mjs";

const solutions = path.join(root, "tests/check/solutions");

const leastInput = JSON.parse("[[1,1,1,1,1,1],[1,1,1,1,1,2]]");

function solution(name) {
  return readFileSync(path.join(solutions, name), "utf8");
}

async function start(page, language, code) {
  await page.click("#tab-check");
  await page.fill("#code", code);
  await page.click(`#language-${language}`);
  await page.click("#check");
}

async function shown(page) {
  await page.locator("#verdict").waitFor();
  const text = async (selector) => (await texts(page, selector))[0] ?? null;
  return {
    verdict: await page.getAttribute("#verdict", "data-verdict"),
    mistake: await page.getAttribute("#verdict", "data-mistake"),
    input: JSON.parse(await text("#input code")),
    returned: await text("#returned code"),
    notes: (await texts(page, ".note")).map((note) => note.match(/line \d+/)[0]),
  };
}

async function check(page, language, code) {
  await start(page, language, code);
  return shown(page);
}

async function assertAsCommand(page, language, code) {
  const words = ["check", "-", `--language=${language}`, "--format=json", "--lang=en"];
  const report = JSON.parse(command(words, code));
  const { verdict, mistake = null, input = null, returned = null } = report;
  const { notes, ...result } = await check(page, language, code);
  const outline = (of) => [of.verdict, of.mistake, of.input?.length];
  assert.deepEqual(outline(result), outline({ verdict, mistake, input }), code);
  // Shrinking stops when it has taken long, so only where it ends at once must the faces agree.
  if (String(input) === String(leastInput))
    assert.deepEqual([result.input, result.returned], [input, returned]);
  // The page has more where node's modules are asked for.
  for (const { message } of report.notes) assert.ok(notes.includes(message.match(/line \d+/)[0]));
  if (verdict !== "accepted") assert.equal(await page.textContent("#verdict h2"), report.headline);
  return report;
}

describePage("the same verdicts as the command", (test) => {
  for (const [language, extension] of [
    ["javascript", ".js"],
    ["python", ".py"],
  ]) {
    // One ends at a time limit, which depends on the machine; the other is long in shrinking.
    const leftOut = ["all_pairs.py", "short_array.js"];
    const names = readdirSync(solutions).filter(
      (name) => name.endsWith(extension) && !leftOut.includes(name),
    );
    test(`on the ${language} solutions`, async (page) => {
      assert.ok(names.length >= 4);
      for (const name of names) await assertAsCommand(page, language, solution(name));
    });
  }

  test("on JavaScript that is broken, with its line", async (page) => {
    for (const [code, words] of [
      ["\n\nfunction solution(dice) { ) }", /solution\.js:3\nSyntaxError/],
      ["let a;\nfunction solution(dice) {\n  return a.b;\n}", /TypeError[^]*solution\.js:3/],
      ["function solution(dice) { return solution(dice); }", /RangeError/],
    ]) {
      await assertAsCommand(page, "javascript", code);
      assert.match(await page.textContent("#stderr"), words);
    }
    await assertAsCommand(page, "javascript", "const solution = () => ['1', '4'];");
  });

  test("on Python that is broken, or leaves things changed", async (page) => {
    for (const [code, words] of [
      ["\ndef solution(dice)", /line 2/],
      ["def solution(dice):\n\u00a0return dice[9]", /line 2[^]*dice\[9\][^]*IndexError/],
    ]) {
      await assertAsCommand(page, "python", code);
      assert.match(await page.textContent("#stderr"), words);
    }
    const untidy = `import os, sys
data = open(0).read()
os.mkdir('a'); os.chdir('a')
def solution(dice):
    print('<b>안녕</b>', flush=True)
    sys.stdout = None
    return [1]`;
    const { stdout } = await assertAsCommand(page, "python", untidy);
    assert.equal(await page.textContent("#stdout"), stdout);
    await assertAsCommand(page, "python", "def solution(dice): return bytearray(3 << 29)");
    assert.match(await page.textContent("#advice"), /memory limit of 1 GiB/);
  });
});

describePage("running code", (test) => {
  const endless = "function solution(dice) { console.log('begun'); for (;;); }";

  test("ends at the time limit or at Stop, and the next check works", async (page) => {
    assert.equal((await check(page, "javascript", endless)).verdict, "time-limit");
    assert.equal(await page.textContent("#stdout"), "begun");
    await start(page, "javascript", endless);
    await page.locator("label", { hasText: "Case 1 of" }).waitFor();
    await page.click("#stop");
    await page.locator(".empty").waitFor();
    assert.equal(await page.locator("iframe").count(), 0);
    assert.equal((await check(page, "javascript", solution("unsorted.js"))).mistake, "unsorted");
  });

  test(
    "cannot reach a server that the page's browser can",
    async (page) => {
      const reached = [];
      const server = createServer((request, response) => {
        reached.push(request.url);
        response.writeHead(200, { "Access-Control-Allow-Origin": "*" }).end();
      });
      await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
      const host = `127.0.0.1:${server.address().port}`;
      try {
        // The loop at the end leaves time for what was started to arrive.
        const javascript = `function solution(dice) {
        const ways = [
          () => fetch("http://${host}/fetch", { mode: "no-cors" }).catch(() => {}),
          () => { const r = new XMLHttpRequest(); r.open("GET", "http://${host}/xhr", false); r.send(); },
          () => importScripts("http://${host}/script"),
          () => import("http://${host}/module").catch(() => {}),
          () => new WebSocket("ws://${host}/socket"),
          () => new EventSource("http://${host}/events"),
        ];
        for (const way of ways) try { way(); } catch {}
        console.log("tried", ways.length, "from", origin);
        for (const end = Date.now() + 50; Date.now() < end; );
      }`;
        await check(page, "javascript", javascript);
        assert.equal(await page.textContent("#stdout"), "tried 6 from null");
        const python = `import js
def solution(dice):
    request = js.XMLHttpRequest.new()
    request.open("GET", "http://${host}/python", False)
    request.send()`;
        await check(page, "python", python);
        assert.match(await page.textContent("#stderr"), /NetworkError/);
        const other = await page.context().browser().newPage();
        await other.goto(`http://${host}/control`);
        await other.close();
        assert.deepEqual(
          reached.filter((url) => url !== "/favicon.ico"),
          ["/control"],
        );
      } finally {
        server.close();
      }
    },
    { isPolicyTested: true },
  );

  test("waits to be asked, loads Python only for Python, and is in no link", async (page) => {
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.click("#tab-check");
    await page.setInputFiles("[type=file]", path.join(solutions, "unsorted.js"));
    await page.locator('#language-javascript[aria-pressed="true"]').waitFor();
    await page.click("#share");
    await page.waitForURL(/#v1=/);
    const linked = JSON.parse(inflateSync(Buffer.from(page.url().split("#v1=")[1], "base64url")));
    assert.deepEqual(
      { ...linked, dice: JSON.parse(linked.dice).length },
      { question: "check", dice: 4, options: {}, mine: [] },
    );
    assert.ok(!fetched.some((url) => /runner|sandbox/.test(url)));

    await page.click("#check");
    await shown(page);
    assert.ok(fetched.some((url) => url.includes("runner")));
    assert.ok(!fetched.some((url) => url.includes("pyodide")));
    await page.click("#language");
    assert.match(await page.textContent("#advice"), /오름차순/);
    await page.reload();
    assert.equal(await page.inputValue("#code"), "");
  });
});

it("the page outlives JavaScript that fills the heap, and names the limit", async (context) => {
  const site = await startBrowser(["--js-flags=--max-old-space-size=200"]);
  context.after(site.close);
  const { page } = await open(site);
  // Playwright takes the end of the frame's process for the page's, so this asks Chromium itself.
  const session = await page.context().newCDPSession(page);
  await start(
    page,
    "javascript",
    "function solution() { for (const a = []; ; ) a.push(Array(1e6).fill(0.5)); }",
  );
  const expression = "document.querySelector('#advice')?.textContent";
  let advice;
  for (let tries = 0; !advice && tries < 120; tries++) {
    await sleep(1000);
    advice = (await session.send("Runtime.evaluate", { expression })).result.value;
  }
  assert.match(advice, /memory limit/);
});

describePage("the small cases", (test) => {
  async function openCases(page) {
    await page.click("#tab-check");
    await page.click("#language-other");
    await settle(page);
    const values = (await texts(page, ".small-cases code")).map((text) => JSON.parse(text));
    return values.flatMap((dice, at) => (at % 2 ? [] : { dice, expected: values[at + 1] }));
  }

  test("are those of gen, and pass unless told otherwise", async (page) => {
    const lines = command(["gen", "--family=judge-dozen", "--answers"]).trim().split("\n");
    assert.deepEqual(
      await openCases(page),
      lines.map((line) => JSON.parse(line)),
    );
    await page.click("#check");
    assert.equal((await shown(page)).verdict, "accepted");
    await page.locator(".entry select").last().selectOption("timedOut");
    await page.click("#check");
    await page.locator('#verdict[data-mistake="all-pairs"]').waitFor();
  });

  test("show a bare sort() too", async (page) => {
    const { dice, expected } = (await openCases(page))[7];
    assert.notDeepEqual(
      new Function("dice", `${solution("text_sort.js")}; return solution(dice)`)(dice),
      expected,
    );
  });

  test("name the mistake from what real solutions return", async (page) => {
    const cases = await openCases(page);
    const right = solution("originals/histogram.js");
    for (const [code, mistake] of [
      [right.replace("return best", "return best.reverse()"), "unsorted"],
      [solution("short_array.js"), "short-array"],
      [right.replace("hand.push(die + 1)", "hand.push(die)"), "zero-based"],
      [right.replace("b[sum - 1];\n    if", "b[sum];\n    if"), "draws-as-wins"],
    ]) {
      for (const [index, { dice, expected }] of cases.entries()) {
        const returned = new Function("dice", `${code}; return solution(dice)`)(
          structuredClone(dice),
        );
        const sentence = `실행한 결괏값 [${returned}]이 기댓값 [${expected}]과 다릅니다.`;
        await page
          .locator(".entry input")
          .nth(index)
          .fill(index % 2 ? sentence : returned.join(" ") || "[]");
      }
      await page.click("#check");
      const result = await shown(page);
      assert.deepEqual([result.verdict, result.mistake], ["wrong-answer", mistake]);
    }
  });
});
