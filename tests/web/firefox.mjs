// The built page in headless Firefox. Playwright drives only a patched Firefox, so this uses
// Puppeteer, over WebDriver BiDi.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { root } from "./support.mjs";

const require = createRequire(path.join(root, "web/"));
const esbuild = require("esbuild");
const puppeteer = require("puppeteer-core");

// Only to end a test that hangs.
const patience = 120_000;

// Puppeteer's own profile turns off updates and reports. With these, no name is even looked up.
const offline = {
  "network.dns.disabled": true,
  "network.trr.mode": 5,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "browser.region.network.url": "",
  "app.normandy.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "datareporting.usage.uploadEnabled": false,
  "toolkit.telemetry.server": "",
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

function startFirefox(downloads) {
  const lookUp = ["-c", 'command -v "$0"', process.env.FIREFOX ?? "firefox-esr"];
  return puppeteer.launch({
    browser: "firefox",
    executablePath: execFileSync("sh", lookUp, { encoding: "utf8" }).trim(),
    timeout: patience,
    defaultViewport: { width: 1280, height: 800 },
    // Without the second, a released Firefox ignores services.settings.server.
    env: { ...process.env, MOZ_CRASHREPORTER_DISABLE: "1", MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    extraPrefsFirefox: {
      ...offline,
      "intl.accept_languages": "en-US",
      "browser.download.folderList": 2,
      "browser.download.dir": downloads,
      "browser.download.alwaysOpenPanel": false,
    },
  });
}

// Pyodide tries this script to learn what kind of Worker it is in, and catches the refusal.
const pyodidesProbe = /^Content-Security-Policy: .* at data:text\/javascript, from /;

let server, origin, browser, folder;

/** Each test has storage of its own, and also checks that the page threw nothing. */
function test(name, run) {
  it(name, async () => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    const faults = [];
    page.setDefaultTimeout(patience);
    page.on("pageerror", (error) => faults.push(error.message));
    try {
      await run(page);
    } finally {
      await context.close();
    }
    assert.deepEqual(
      faults.filter((fault) => !pyodidesProbe.test(fault)),
      [],
    );
  });
}

export function describeInFirefox(title, defineTests) {
  describe(title, () => {
    before(async () => {
      folder = await mkdtemp(path.join(tmpdir(), "dicepick-firefox-"));
      server = await esbuild.context({});
      const servedir = path.join(root, "build/web");
      const { port } = await server.serve({ servedir, host: "127.0.0.1", port: 0 });
      origin = `http://127.0.0.1:${port}`;
      browser = await startFirefox(folder);
    });
    after(async () => {
      await Promise.all([browser?.close(), server?.dispose()]);
      await rm(folder, { recursive: true });
    });
    defineTests(test);
  });
}

/** Loads the page afresh, by a share link if there is a setup, without waiting for the answer. */
export async function visit(page, setup) {
  const link = setup ? `#v1=${deflateSync(JSON.stringify(setup)).toString("base64url")}` : "";
  await page.goto("about:blank");
  await page.goto(`${origin}/${link}`);
}

export function click(page, selector) {
  return page.locator(selector).click();
}

/** Replaces a field's text, key by key. */
export async function retype(page, selector, text) {
  const field = await page.waitForSelector(selector);
  await field.evaluate((element) => (element.focus(), element.select()));
  await page.keyboard.type(text);
}

/** The first thing that `look` finds. */
export async function waitFor(look) {
  for (const started = Date.now(); Date.now() - started < patience; await sleep(20)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`waited in vain for ${look}`);
}

export async function setupInAddress(page) {
  const [, packed] = (await page.evaluate(() => location.hash)).split("=");
  return packed ? JSON.parse(inflateSync(Buffer.from(packed, "base64url"))) : {};
}

/** Firefox holds the file's name with an empty file, until it moves a whole ".part" onto it. */
async function takeSavedFile(extension) {
  const name = (await readdir(folder)).find((found) => found.endsWith(extension));
  const text = name && (await readFile(path.join(folder, name), "utf8").catch(() => ""));
  if (text) await rm(path.join(folder, name));
  return text;
}

export async function download(page, format) {
  await click(page, `#download-${format}`);
  return waitFor(() => takeSavedFile(`.${format}`));
}

export function texts(page, selector) {
  return page.$$eval(selector, (found) => found.map((element) => element.textContent));
}
