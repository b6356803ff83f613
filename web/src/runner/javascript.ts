// The command's JavaScript harness, with stand-ins for the little of node that solutions use.
import { runSolution, type Host } from "../../../harness/script.cjs";
import type { Interpreter, Print, Stream } from "./protocol";

declare function importScripts(address: string): void;

/** Much as node shows a value, on one line. */
function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > 2) return "[…]";
  const isList = Symbol.iterator in value;
  const items = isList
    ? Array.from(value as Iterable<unknown>, (item) => inspect(item, depth + 1))
    : Object.entries(value).map(([key, item]) => `${key}: ${inspect(item, depth + 1)}`);
  const inside = items.length > 0 ? ` ${items.join(", ")} ` : "";
  const kind = isList && !Array.isArray(value) ? `${value.constructor.name} ` : "";
  return isList ? `${kind}[${inside}]` : `{${inside}}`;
}

function imitateNode(print: Print): void {
  const printer =
    (stream: Stream) =>
    (...values: unknown[]) => {
      const words = values.map((value) => (typeof value === "string" ? value : inspect(value)));
      print(stream, `${words.join(" ")}\n`);
    };
  const [log, error] = [printer("output"), printer("errors")];
  Object.assign(console, { log, info: log, debug: log, table: log, error, warn: error });
  Object.assign(globalThis, {
    global: globalThis,
    require: (name: string) => {
      throw new Error(`the page has no module '${name}'`);
    },
    process: {
      stdout: { write: (text: unknown) => print("output", String(text)) },
      exit: () => {
        throw new Error("process.exit()");
      },
    },
  });
}

/** A script's own syntax error has no place in it, but the event that reports it has. */
function withPlace(error: unknown): unknown {
  if (!(error instanceof SyntaxError) || error.stack?.includes("solution.js")) return error;
  const note = (event: ErrorEvent) => {
    event.preventDefault();
    error.stack = `solution.js:${event.lineno}\n${String(error)}`;
  };
  addEventListener("error", note, { once: true });
  reportError(error);
  return error;
}

/** Not eval, whose `let` and `const` would be gone by the next statement. */
function evaluate(script: string, line?: number): unknown {
  if (line === undefined) return (0, eval)(script);
  const parts = ["\n".repeat(line), script, "\n//# sourceURL=solution.js"];
  try {
    importScripts(URL.createObjectURL(new Blob(parts, { type: "text/javascript" })));
  } catch (error) {
    throw withPlace(error);
  }
  return undefined;
}

export function startJavaScript(source: string, print: Print): Interpreter {
  imitateNode(print);
  const [browser = "this browser"] =
    /(Firefox|Chrome|Version)\/\d+/.exec(navigator.userAgent) ?? [];
  return {
    tool: `JavaScript, ${browser.replace("Version", "Safari").replace("/", " ")}`,
    run(dice) {
      let report = "";
      const host: Host = {
        evaluate,
        inspect,
        printError: (text) => print("errors", text),
        report: (text) => (report = text),
      };
      const status = runSolution(host, source, dice);
      return { status, report, isFresh: false };
    },
  };
}
