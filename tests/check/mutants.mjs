// Measures the cases that `check` runs. Right solutions are changed in one place at a time. Each
// mutant that passes them all then gets thousands of other legal cases, and must pass those too.
//
// usage: [DICEPICK=build/dicepick] node tests/check/mutants.mjs [STRIDE]
// With a stride, only every so many mutants are tried.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import vm from "node:vm";
import { otherCases } from "./other_cases.mjs";

const self = fileURLToPath(import.meta.url);
const originals = path.join(path.dirname(self), "solutions/originals");

/** What each pattern may become. */
const changes = [
  [/ (<|<=|>|>=|===|!==) /g, () => [" < ", " <= ", " > ", " >= ", " === ", " !== "]],
  [/ (\+|-|\*|\/|\*\*) /g, () => [" + ", " - ", " * "]],
  [/ (\+=|-=) /g, () => [" += ", " -= ", " = "]],
  [/ (&&|\|\|) /g, () => [" && ", " || "]],
  [/ (<<|>>|&) /g, () => [" << ", " >> ", " | "]],
  [/\b\d+\b/g, (text) => [0, +text - 1, +text + 1, +text * 2, text >> 1, 10].map((n) => `(${n})`)],
  [/\w+\.length\b/g, (text) => [`(${text} - 1)`, `(${text} + 1)`]],
  [/(?<=\[)[a-z]+(?=\])/g, (text) => [`${text} - 1`, `${text} + 1`]],
  [/\b(true|false)\b/g, () => ["true", "false"]],
  [/\bcontinue\b/g, () => ["break"]],
  [/[!~](?=\w)/g, () => [""]],
  [/\bMath\.(floor|max)\b/g, () => ["Math.ceil", "Math.min"]],
  [/\b(Int|Float)\d+Array\b/g, () => ["Uint8Array", "Int16Array", "Float32Array"]],
  [/(?<=\.sort\().+(?=\);)/g, () => [""]],
  // Counts that are kept too narrowly or too coarsely.
  [
    /(?<=return )(total|wins \/ .*)(?=;)|\bwins(?= > most)|(?<=most = )wins/g,
    (text) => [`Math.fround(${text})`, `(${text}) << 16 >> 16`, `+(${text}).toFixed(4)`],
  ],
  [/(?<=^ +)(?!const|let|for|else|function)\w.*;$/gm, () => [";"]],
];

function* mutantsOf(source) {
  const start = source.indexOf("\n");
  const seen = new Set();
  for (const [pattern, choices] of changes) {
    for (const { 0: text, index } of source.matchAll(pattern)) {
      for (const choice of index > start ? choices(text) : []) {
        const mutant = source.slice(0, index) + choice + source.slice(index + text.length);
        if (choice === text || choice === `(${text})` || seen.has(mutant)) continue;
        seen.add(mutant);
        const line = source.slice(0, index).split("\n").length;
        yield { mutant, place: `${line}: ${mutant.split("\n")[line - 1].trim()}` };
      }
    }
  }
}

/** In a process of its own, as it may use up memory. Prints each case's index before it runs. */
function runCases(file) {
  globalThis.solve = new Function("dice", `${readFileSync(0, "utf8")}\nreturn solution(dice);`);
  const call = new vm.Script("solve(dice)");
  for (const [index, { dice, expected }] of JSON.parse(readFileSync(file, "utf8")).entries()) {
    console.log(index);
    globalThis.dice = dice;
    // Four dice take a right solution less than a millisecond.
    const answer = call.runInThisContext({ timeout: dice.length <= 4 ? 1000 : 10_000 });
    if (JSON.stringify(answer) !== JSON.stringify(expected)) process.exit(1);
  }
}

/** The index of the first case that fails, or -1. */
function firstFailure(source, file) {
  const words = ["--max-old-space-size=256", self, "--run", file];
  const run = spawnSync(process.execPath, words, { input: source, encoding: "utf8" });
  return run.status === 0 ? -1 : Number(run.stdout.trim().split("\n").at(-1));
}

function compiles(source) {
  try {
    return Boolean(new Function(source));
  } catch {
    return false;
  }
}

function measure(folder, stride) {
  const program = process.env.DICEPICK ?? "build/dicepick";
  const lines = execFileSync(program, ["gen", "--family", "judge-suite", "--answers"]);
  const others = otherCases();
  const [suiteFile, othersFile] = ["suite", "others"].map((name) => path.join(folder, name));
  writeFileSync(suiteFile, `[${String(lines).trim().split("\n").join()}]`);
  writeFileSync(othersFile, JSON.stringify(others));

  const counts = { mutants: 0, caught: 0, neverWrong: 0, missed: 0 };
  for (const name of readdirSync(originals)) {
    const source = readFileSync(path.join(originals, name), "utf8");
    if ([suiteFile, othersFile].some((file) => firstFailure(source, file) >= 0))
      throw new Error(`${name} is not right`);
    const mutants = [...mutantsOf(source)].filter(({ mutant }) => compiles(mutant));
    for (const { mutant, place } of mutants.filter((_, index) => index % stride === 0)) {
      counts.mutants++;
      const isCaught = firstFailure(mutant, suiteFile) >= 0;
      const wrong = isCaught ? undefined : others[firstFailure(mutant, othersFile)];
      counts[isCaught ? "caught" : wrong ? "missed" : "neverWrong"]++;
      if (wrong) console.log(`missed ${name}:${place}\n  ${JSON.stringify(wrong.dice)}`);
      else if (!isCaught && stride === 1) console.log(`never wrong ${name}:${place}`);
    }
  }
  console.log({ otherCases: others.length, ...counts });
  return counts.missed === 0 && counts.caught > 0;
}

if (process.argv[2] === "--run") {
  runCases(process.argv[3]);
} else {
  const folder = mkdtempSync(path.join(tmpdir(), "dicepick-mutants-"));
  try {
    process.exitCode = measure(folder, Number(process.argv[2] ?? 1)) ? 0 : 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
