/** What node and the page each do in their own way. */
export interface Host {
  /** Runs a script in the global scope: the solution's text from `line` on, counted from 0. */
  evaluate(script: string, line?: number): unknown;
  /** Any value, on one line. */
  inspect(value: unknown): string;
  printError(text: string): void;
  /** Replaces the report, which languages.def describes. */
  report(text: string): void;
}

/** Returns an exit status. Without dice, it only sees that the solution compiles and is there. */
export function runSolution(host: Host, source: string, dice: string | null): number;
