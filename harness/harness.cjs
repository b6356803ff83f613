// Calls a JavaScript solution once in node, as languages.def describes.
// @ts-check
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");
const { runSolution } = require("./script.cjs");

const [first, second = ""] = process.argv.splice(2);
const dice = first === "--check" ? null : fs.readFileSync(first, "ascii");
const reportPath = path.resolve(second); // now, as the solution may change folder

/** @type {import("./script.d.cts").Host} */
const host = {
  evaluate: (script, line) =>
    vm.runInThisContext(script, {
      filename: line === undefined ? undefined : "solution.js",
      lineOffset: line,
      displayErrors: dice === null,
    }),
  inspect: (value) => util.inspect(value, { breakLength: Infinity, compact: true }),
  printError: (text) => fs.writeSync(2, text),
  report: (text) => fs.writeFileSync(reportPath, text),
};

const exit = process.exit.bind(process);
process.exit = () => {
  throw new Error("process.exit()");
};
Object.assign(globalThis, { require });

// At once: the file may have left readers and timers waiting.
exit(runSolution(host, fs.readFileSync(path.join(__dirname, "solution.js"), "utf8"), dice));
