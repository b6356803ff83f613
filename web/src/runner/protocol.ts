// What the page and the Worker that runs a solution say to each other.

export const runLanguages = ["javascript", "python"] as const;
export type RunLanguage = (typeof runLanguages)[number];

export const pyodideFiles = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "pyodide-lock.json",
  "python_stdlib.zip",
] as const;
export type PyodideFiles = Record<(typeof pyodideFiles)[number], Blob>;

/** The Worker can fetch nothing, so it is handed all that it needs. JavaScript needs no files. */
export interface Setting {
  source: string;
  pyodide: PyodideFiles | null;
}

/** A setting, then runs. A run without dice only sees that the solution compiles. */
export type ToRunner = { setting: Setting } | { dice: string | null };

export type Stream = "output" | "errors";

export interface Finish {
  status: number;
  /** As harness/languages.def describes it. */
  report: string;
  /** Whether the Worker may be given another run. */
  isFresh: boolean;
}

export type FromRunner =
  | { tool: string | null }
  | { stream: Stream; text: string }
  | { finish: Finish }
  | { isAlive: true };

/** One language's side of the Worker. */
export interface Interpreter {
  tool: string;
  run(dice: string | null): Finish;
}

export type Print = (stream: Stream, text: string) => void;
