// The command's Python harness, in Pyodide.
import type * as Pyodide from "pyodide";
import harness from "../../../harness/harness.py";
import afresh from "./afresh.py";
import type { Interpreter, Print, PyodideFiles, Stream } from "./protocol";

/** The command's limit on a solution's memory. */
const mostBytes = 2 ** 30;
const wasmPageBytes = 2 ** 16;

/** Past this, an allocation fails in Python with a MemoryError. */
function limitMemory(): void {
  // eslint-disable-next-line @typescript-eslint/unbound-method -- it is called with its `this`
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * wasmPageBytes > mostBytes) throw new RangeError("full");
    return grow.call(this, pages);
  };
}

function importFile(file: Blob): Promise<unknown> {
  return import(URL.createObjectURL(new Blob([file], { type: "text/javascript" })));
}

async function load(files: PyodideFiles): Promise<Pyodide.PyodideAPI> {
  // Pyodide asks for its other files by address, and gets them from memory.
  const folder = "memory:/";
  globalThis.fetch = (address) => {
    const name = new Request(address).url.slice(folder.length) as keyof PyodideFiles;
    if (!Object.hasOwn(files, name)) return Promise.reject(new TypeError("there is no network"));
    const headers = { "Content-Type": "application/wasm" };
    return Promise.resolve(new Response(files[name], { headers }));
  };
  const { loadPyodide } = (await importFile(files["pyodide.mjs"])) as typeof Pyodide;
  const core = (await importFile(files["pyodide.asm.mjs"])) as { default: never };
  return loadPyodide({
    indexURL: folder,
    createPyodideModule: core.default,
  });
}

export async function startPython(
  files: PyodideFiles,
  source: string,
  print: Print,
): Promise<Interpreter> {
  limitMemory();
  const python = await load(files);
  const writer = (stream: Stream) => {
    const decoder = new TextDecoder();
    return {
      write(bytes: Uint8Array) {
        print(stream, decoder.decode(bytes, { stream: true }));
        return bytes.length;
      },
    };
  };
  python.setStdout(writer("output"));
  python.setStderr(writer("errors"));
  for (const [name, text] of Object.entries({ harness, afresh, solution: source }))
    python.FS.writeFile(`${name}.py`, text);
  const { run } = python.pyimport("afresh") as { run: (dice?: string) => string };
  const version = String(python.runPython("import sys; sys.version.split()[0]"));
  return {
    tool: `Python ${version}, Pyodide ${python.version}`,
    run(dice) {
      try {
        const [status, report] = JSON.parse(run(dice ?? undefined)) as [number, string];
        return { status, report, isFresh: true };
      } catch (error) {
        // Python itself is gone, as after recursion that is too deep for the browser.
        print("errors", `${String(error)}\n`);
        return { status: 1, report: "", isFresh: false };
      }
    },
  };
}
