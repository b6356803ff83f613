// Retakes docs/page.png: the built page as it opens, down to the end of its chart.
// usage: node tests/web/screenshot.mjs
import path from "node:path";
import { open, root, startBrowser } from "./support.mjs";

const margin = 10;

const site = await startBrowser();
const { page } = await open(site, { viewport: { width: 1240, height: 1000 } });
await page.locator(".chart canvas").waitFor();
// Drags the text box shorter, so that the form ends no lower than the chart.
await page
  .locator("#field-dice")
  .evaluate((box) => (box.style.height = `${box.offsetHeight - 24}px`));
const { y, height } = await page.locator(".card:has(.chart)").boundingBox();
const { width } = await page.locator("html").boundingBox();
const clip = { x: 0, y: 0, width, height: y + height + margin };
await page.screenshot({ path: path.join(root, "docs/page.png"), clip });
await site.close();
