// The built page in headless Chromium, served on loopback, and the native command beside it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const require = createRequire(path.join(root, "web/"));
const esbuild = require("esbuild");
const { chromium } = require("playwright-core");

/** The exports of one of the page's modules. */
export async function importSource(file) {
  const entryPoints = [path.join(root, "web/src", file)];
  const built = await esbuild.build({ entryPoints, bundle: true, format: "esm", write: false });
  return import(`data:text/javascript,${encodeURIComponent(built.outputFiles[0].text)}`);
}

export function example(name) {
  return readFile(path.join(root, "examples", name), "utf8");
}

/** What the command prints, also when it refuses. */
export function command(words, input = "") {
  const program = process.env.DICEPICK ?? path.join(root, "build/dicepick");
  const run = spawnSync(program, words, { input, encoding: "utf8", maxBuffer: 2 ** 28 });
  assert.ifError(run.error);
  return run.stdout;
}

export function generated(family, count, seed = 1) {
  return command(["gen", "--family", family, "--n", `${count}`, "--seed", `${seed}`]).trim();
}

// The browser itself must not reach for the network either.
const browserFlags = [
  "--disable-gpu",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--no-first-run",
  "--site-per-process", // as on a desktop, where the frame that runs code has its own process
];

export async function startBrowser(moreFlags = [], servedir = path.join(root, "build/web")) {
  const server = await esbuild.context({});
  const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
  const lookUp = ["-c", 'command -v "$0"', process.env.CHROMIUM ?? "chromium-headless-shell"];
  const executablePath = execFileSync("sh", lookUp, { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: [...browserFlags, ...moreFlags] });
  const close = () => Promise.all([browser.close(), server.dispose()]);
  return { browser, origin: `http://127.0.0.1:${port}`, close };
}

/** Waits until the answer, and all that follows from it, is for what the form holds. */
export async function settle(page) {
  await page.waitForFunction(
    () => document.querySelector("#answer") && !document.querySelector('[aria-busy="true"]'),
  );
}

export async function open({ browser, origin }, { fragment = "", ...settings } = {}) {
  const context = await browser.newContext({ locale: "en-US", ...settings });
  context.setDefaultTimeout(120_000);
  const page = await context.newPage();
  const seen = { requests: [], faults: [] };
  context.on("request", (request) => seen.requests.push(request));
  page.on("pageerror", (error) => seen.faults.push(error.message));
  page.on("console", (message) => {
    if (message.text().includes("Content Security Policy")) seen.faults.push(message.text());
  });
  await page.goto(`${origin}/${fragment}`);
  await settle(page);
  return { page, seen };
}

/** Every test also checks that the page threw nothing, and only ever fetched its own files. */
export function describePage(title, defineTests) {
  describe(title, () => {
    let site;
    before(async () => (site = await startBrowser()));
    after(() => site.close());
    defineTests((name, run, { isPolicyTested = false, ...settings } = {}) =>
      it(name, async () => {
        const { page, seen } = await open(site, settings);
        await run(page);
        await page.context().close();
        if (isPolicyTested) return; // it breaks the policy on purpose
        assert.deepEqual(seen.faults, []);
        assert.ok(seen.requests.length > 0);
        for (const request of seen.requests.filter((made) => !made.url().startsWith("blob:null"))) {
          const { origin, search } = new URL(request.url());
          assert.deepEqual([request.method(), origin, search], ["GET", site.origin, ""]);
        }
      }),
    );
  });
}

export async function setField(page, name, value) {
  const field = page.locator(`#field-${name}`);
  const group = page.locator("details:not([open])", { has: field });
  if (await group.count()) await group.locator("summary").click();
  const isList = await field.evaluate((element) => element.tagName === "SELECT");
  await (isList ? field.selectOption(value) : field.fill(value));
}

/** Fills in the form without waiting for the answer. */
export async function enter(page, question, fields = {}) {
  await page.click(`#tab-${question}`);
  for (const [name, value] of Object.entries(fields)) await setField(page, name, value);
}

export async function ask(page, question, fields) {
  await enter(page, question, fields);
  await settle(page);
}

export async function download(page, format) {
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.click(`#download-${format}`),
  ]);
  return readFile(await file.path(), "utf8");
}

export async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([new Uint8Array(content)], "sheet.csv"));
    return transfer;
  }, Array.from(bytes));
  await page.dispatchEvent("body", "dragover", { dataTransfer });
  await page.dispatchEvent(".drop-zone", "drop", { dataTransfer });
}

/** Opens a file through its button, and waits for the dice to change and be answered. */
export async function openFile(page, content, name = "sheet.csv") {
  const before = await page.inputValue("#field-dice");
  await page.setInputFiles("[type=file]", { name, mimeType: "", buffer: Buffer.from(content) });
  await page.waitForFunction((old) => document.querySelector("textarea").value !== old, before);
  await settle(page);
}

/** Whether all of an element is in the window, and nothing lies over its middle. */
export function isInView(page, selector) {
  return page.locator(selector).evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const fits = left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return (
      fits && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
    );
  });
}

export function texts(page, selector) {
  return page.locator(selector).allTextContents();
}
