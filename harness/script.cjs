// Loads a JavaScript solution and calls it, in node or in a Worker of the page.
// @ts-check
"use strict";

const AsyncFunction = Object.getPrototypeOf(async () => {}).constructor;

/** @typedef {{ text: string, line: number }} Statement */
/** @typedef {import("./script.d.cts").Host} Host */

/**
 * @param {string} _statement
 * @param {string} names
 * @param {string} from
 */
function importAsRequire(_statement, names, from) {
  const pattern = names.replace(/\*\s*as\s/, "").replace(/\sas\s/g, ": ");
  return `const ${pattern.replace(/^(\w+)\s*,/, `$1 = require(${from}),`)} = require(${from})`;
}

/**
 * The source as a plain script with the same line numbers, even if it was an ES module.
 * @param {string} source
 */
function asScript(source) {
  return source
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
 * Prints an error without the frames of the harness and of the engine.
 * @param {Host} host
 * @param {unknown} error
 */
function printError(host, error) {
  const shownFrame = /solution\.js|Array\.push/; // the second tells an array that grew too long
  const text = error instanceof Error ? String(error.stack) : host.inspect(error);
  const lines = text.split("\n").filter((line) => !/^\s+at /.test(line) || shownFrame.test(line));
  host.printError(lines.join("\n") + "\n");
}

/**
 * Runs statements one at a time, going on past those that read input or exit.
 * @param {Host} host
 * @param {string} mode
 * @param {Iterable<Statement>} statements
 * @returns {Map<number, unknown>} what they threw, by line
 */
function runEach(host, mode, statements) {
  const failures = new Map();
  for (const { text, line } of statements) {
    try {
      host.evaluate(mode + text, line);
    } catch (failure) {
      failures.set(line, failure);
    }
  }
  return failures;
}

/**
 * @param {Statement[]} skipped
 * @param {Map<number, unknown>} failures
 */
function notesOn(skipped, failures) {
  const notes = skipped.map(({ line }) => ({ line, text: `trial ${line + 1}\n` }));
  for (const [line, failure] of failures) {
    const cause = failure instanceof Error ? String(failure).split("\n")[0] : typeof failure;
    notes.push({ line, text: `failed ${line + 1} ${cause.slice(0, 150)}\n` });
  }
  notes.sort((a, b) => a.line - b.line);
  return notes
    .slice(0, 100)
    .map(({ text }) => text)
    .join("");
}

const findSolution = `typeof solution === "function" ? solution
  : typeof Solution === "function" ? (dice) => new Solution().solution(dice)
  : typeof module.exports === "function" ? module.exports
  : module.exports.solution ? (dice) => module.exports.solution(dice)
  : solution`;

/**
 * @param {Host} host
 * @param {unknown} answer
 */
function describe(host, answer) {
  const list = ArrayBuffer.isView(answer) ? Array.from(/** @type {Int32Array} */ (answer)) : answer;
  return Array.isArray(list) && Array.from(list).every(Number.isInteger)
    ? `[${list.join(", ")}]`
    : host.inspect(list);
}

/**
 * @param {Host} host
 * @param {string} script
 * @param {string} dice
 */
function call(host, script, dice) {
  const exported = {};
  Object.assign(globalThis, { module: { exports: exported }, exports: exported });
  const mode = /^\s*["']use strict["']/.test(withoutComments(script)) ? '"use strict";' : "";
  const statements = splitStatements(script);
  const [trials, others] = [statements.filter(isTrial), statements.filter((s) => !isTrial(s))];
  const hoisted = others.filter(({ text }) => /^(async\s+)?function\b/.test(text));
  const failures = runEach(host, mode, new Set([...hoisted, ...others]));

  /** @param {Statement[]} skipped */
  const attempt = (skipped) => {
    const notes = notesOn(skipped, failures);
    host.report(notes);
    try {
      const solution = /** @type {(dice: unknown) => unknown} */ (host.evaluate(findSolution));
      host.report(`${notes}returned ${describe(host, solution(JSON.parse(dice)))}`);
    } catch (error) {
      if (!(error instanceof ReferenceError)) throw error;
      if (skipped.length === 0) {
        failures.forEach((failure) => printError(host, failure)); // one may be why it is missing
        throw error;
      }
      // A trial run may be what sets the name, as it would on the judge.
      runEach(host, mode, skipped).forEach((failure, line) => failures.set(line, failure));
      attempt([]);
    }
  };
  attempt(trials);
}

/**
 * @param {Host} host
 * @param {string} script
 */
function check(host, script) {
  if (!compiles(script)) host.evaluate(script, 0); // throws, and says where
  if (!/\bsolution\b|\bmodule\.exports\b/.test(script)) {
    throw new ReferenceError("function solution(dice)");
  }
}

/** @type {import("./script.d.cts").runSolution} */
function runSolution(host, source, dice) {
  try {
    if (dice === null) check(host, asScript(source));
    else call(host, asScript(source), dice);
    return 0;
  } catch (error) {
    printError(host, error);
    return 1;
  }
}

module.exports = { runSolution };
