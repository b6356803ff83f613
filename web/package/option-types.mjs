// Prints src/options.ts, from the library's table of options. A test says when it is out of date.
//
// usage: node web/package/option-types.mjs >web/package/src/options.ts    (after web/build)
import { readFile } from "node:fs/promises";
import { build } from "esbuild";
import { format } from "prettier";
import { fileURLToPath } from "node:url";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const contents = 'export * from "./exports"; export * from "./table";';
const stdin = { contents, resolveDir: here("src") };
const built = await build({ stdin, bundle: true, format: "esm", write: false });
const source = encodeURIComponent(built.outputFiles[0].text);
const { instantiate, optionTable, optionsOf } = await import(`data:text/javascript,${source}`);

const types = {
  switch: "boolean",
  whole: "number | bigint",
  amount: "number | string",
  seconds: "number",
  share: "number",
  size: "number | string",
  text: "string",
  hand: "Hand",
  label: "string",
  labels: "string | readonly string[]",
  dice: "DieName | readonly DieName[]",
  "dice-lists": "string | readonly (readonly DieName[])[]",
  roles: "string | Readonly<Record<string, number | readonly [least: number, most: number]>>",
  pool: "Pool",
};

function member([argument, { kind, choices, help }]) {
  const type = kind === "choice" ? choices.map((choice) => `"${choice}"`).join("|") : types[kind];
  const text = help.en.replaceAll("\n", " ").replaceAll("*/", "* /");
  return `/** ${text} */\n${argument}?: ${type} | undefined;\n`;
}

const wasm = await readFile(here("../../build/web-work/wasm/dicepick.wasm"));
const table = optionTable(await instantiate(await WebAssembly.compile(wasm), () => true));
const questions = "pick versus odds balance draft matrix show explain gen".split(" ");
const keysOf = (question) => [...optionsOf(table, question).keys()];
const used = [...table].filter(([name]) => questions.some((one) => keysOf(one).includes(name)));
const aliases = questions.map((question) => {
  const keys = ["signal", ...keysOf(question)].map((key) => `"${key}"`).join("|");
  return `export type ${question[0].toUpperCase()}${question.slice(1)}Options = Pick<Options, ${keys}>;`;
});

const text = `// Made by ../option-types.mjs from the library's table of options.
import type { DieName, Hand, Pool } from "./dice";

export interface Options {
/** Ends the work at once, and rejects with the signal's reason. */
signal?: AbortSignal | undefined;
${used.map(member).join("")}}

${aliases.join("\n")}
`;
process.stdout.write(await format(text, { parser: "typescript", printWidth: 100 }));
