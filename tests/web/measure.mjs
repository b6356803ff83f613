// Prints how soon the built page answers after an edit, and the longest that it is unresponsive.
// usage: node tests/web/measure.mjs
import { generated, open, settle, startBrowser } from "./support.mjs";

const runs = [
  { question: "pick", dice: 10, edits: 31 },
  { question: "pick", dice: 100, edits: 7 },
  { question: "pick", dice: 1000, edits: 3 },
  { question: "matrix", dice: 500, edits: 3 },
];

/** Runs in the page: milliseconds from an input event until the answer is laid out. */
function timeEdit(text) {
  const [box, answer] = ["field-dice", "answer"].map((id) => document.getElementById(id));
  return new Promise((resolve) => {
    const started = performance.now();
    new MutationObserver((_, observer) => {
      if (answer.ariaBusy === "true") return;
      observer.disconnect();
      answer.getBoundingClientRect();
      resolve(performance.now() - started);
    }).observe(answer, { attributeFilter: ["aria-busy"] });
    box.value = text;
    box.dispatchEvent(new Event("input"));
  });
}

/** Runs in the page. The browser reports only tasks of 50 ms or more. */
function watchTasks() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(
      window.longestTask,
      ...tasks.getEntries().map((task) => task.duration),
    );
  }).observe({ type: "longtask" });
}

const site = await startBrowser();
console.log("| Question | Uniform dice | Edit to answer, median | Longest task on the page |");
console.log("|---|--:|--:|--:|");
for (const { question, dice, edits } of runs) {
  const { page } = await open(site);
  await page.click(`#tab-${question}`);
  await page.evaluate(watchTasks);
  const times = [];
  for (let seed = 1; seed <= edits; seed++) {
    await settle(page);
    await page.waitForTimeout(100); // for the chart of the last answer
    times.push(await page.evaluate(timeEdit, generated("uniform", dice, seed)));
  }
  const median = times.sort((a, b) => a - b)[edits >> 1].toFixed(1);
  const longest = (await page.evaluate(() => window.longestTask)) || "under 50";
  console.log(`| ${question} | ${dice} | ${median} ms | ${longest} ms |`);
  await page.context().close();
}
await site.close();
