// Calls a JavaScript solution once. usage: harness.js CASE ANSWER (see harness.c)
// With --check it only compiles the solution.
// @ts-check
"use strict";

const fs = require("fs");
const util = require("util");
const vm = require("vm");

const SOURCE = "solution.js";
const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;
const exit = process.exit.bind(process);

/** @typedef {{ text: string, line: number }} Statement */

/**
 * @param {string} _statement
 * @param {string} names
 * @param {string} from
 */
function importAsRequire(_statement, names, from) {
  const pattern = names.replace(/\*\s*as\s/, "").replace(/\sas\s/g, ": ");
  return `const ${pattern.replace(/^(\w+)\s*,/, `$1 = require(${from}),`)} = require(${from})`;
}

/** The source as a plain script with the same line numbers, even if it was an ES module. */
function readScript() {
  return fs
    .readFileSync(SOURCE, "utf8")
    .replace(/^#!.*/, "")
    .replace(/^import\s([^;"']+?)\sfrom\s*(["'].+?["'])/gm, importAsRequire)
    .replace(/^\s*?export\s*\{[^}]*\}/gm, (list) => list.replace(/[^\n]/g, ""))
    .replace(/^([ \t]*)export\s+default\s+(?=(function|class)\s+\w)/gm, "$1")
    .replace(/^([ \t]*)export\s+default\b/gm, "$1module.exports =")
    .replace(/^([ \t]*)export\s+(?=function|const|let|var|class|async)/gm, "$1");
}

/** @param {string} text */
function compiles(text) {
  try {
    new AsyncFunction(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Cuts before each line that starts a statement at the margin. The engine is the parser: a cut
 * stands if the text before it compiles.
 * @param {string} script
 * @returns {Statement[]}
 */
function splitStatements(script) {
  const starts = /^(?!(else|catch|finally|in|instanceof)\b)[\p{L}_$]/u;
  const statements = [{ text: "", line: 0 }];
  script.split("\n").forEach((text, line) => {
    if (starts.test(text) && compiles(statements[statements.length - 1].text)) {
      statements.push({ text: "", line });
    }
    statements[statements.length - 1].text += text + "\n";
  });
  return statements;
}

/** @param {string} text */
function withoutComments(text) {
  return text.replace(/\/\*[^]*?\*\/|\/\/.*/g, "");
}

/**
 * Whether this is the learner's own trial run, which would take time and leave globals changed.
 * @param {Statement} statement
 */
function isTrial({ text }) {
  const code = withoutComments(text).trim();
  const defines =
    /^(function|class|async|module|exports)\b/.test(code) ||
    (/^(const|let|var)\b|^[\w$.]+\s*=/.test(code) && /=>|\bfunction\b/.test(code));
  return !defines && /\bsolution\s*\(/.test(code);
}

/**
 * Runs the top level a statement at a time, going on past those that read input or exit.
 * @returns {unknown[]} what they threw
 */
function load() {
  const exported = {};
  Object.assign(globalThis, { require, module: { exports: exported }, exports: exported });
  process.exit = () => {
    throw new Error("process.exit()");
  };
  const script = readScript();
  const mode = /^\s*["']use strict["']/.test(withoutComments(script)) ? '"use strict";' : "";
  const statements = splitStatements(script).filter((statement) => !isTrial(statement));
  const hoisted = statements.filter(({ text }) => /^(async\s+)?function\b/.test(text));
  const failures = [];
  for (const { text, line } of new Set([...hoisted, ...statements])) {
    try {
      vm.runInThisContext(mode + text, {
        filename: SOURCE,
        lineOffset: line,
        displayErrors: false,
      });
    } catch (failure) {
      failures.push(failure);
    }
  }
  return failures;
}

/** @returns {(dice: number[][]) => unknown} */
function findSolution() {
  return vm.runInThisContext(
    `typeof solution === "function" ? solution
      : typeof Solution === "function" ? (dice) => new Solution().solution(dice)
      : typeof module.exports === "function" ? module.exports
      : module.exports.solution ? (dice) => module.exports.solution(dice)
      : solution`,
    { displayErrors: false },
  );
}

/**
 * Prints an error without the frames of this file and of node.
 * @param {unknown} error
 */
function printError(error) {
  const text = error instanceof Error ? String(error.stack) : util.inspect(error);
  const lines = text.split("\n").filter((line) => !/^\s+at /.test(line) || line.includes(SOURCE));
  fs.writeSync(2, lines.join("\n") + "\n");
}

/** @param {string} path */
function readDice(path) {
  const lines = fs.readFileSync(path, "ascii").trim().split("\n");
  return lines.slice(1).map((line) => line.split(" ").slice(1).map(Number));
}

/** @param {unknown} answer */
function describe(answer) {
  const list = util.types.isTypedArray(answer) ? [...answer] : answer;
  return Array.isArray(list) && Array.from(list).every(Number.isInteger)
    ? `[${list.join(", ")}]`
    : util.inspect(list, { breakLength: Infinity, compact: true });
}

function check() {
  const script = readScript();
  if (!compiles(script)) {
    new vm.Script(script, { filename: SOURCE }); // throws, and says where
  }
  if (!/\bsolution\b|\bmodule\.exports\b/.test(script)) {
    throw new ReferenceError("function solution(dice)");
  }
}

/**
 * @param {string} casePath
 * @param {string} answerPath
 */
function run(casePath, answerPath) {
  const dice = readDice(casePath);
  const failures = load();
  try {
    fs.writeFileSync(answerPath, describe(findSolution()(dice)));
  } catch (error) {
    if (error instanceof ReferenceError) {
      failures.forEach(printError); // one of these may be why the name is missing
    }
    throw error;
  }
}

const [first, second] = process.argv.splice(2);
try {
  if (first === "--check") {
    check();
  } else {
    run(first, second);
  }
  exit(0); // at once: the file may have left readers and timers waiting
} catch (error) {
  printError(error);
  exit(1);
}
