// The library's verdict on a solution. docs/check.md explains the keys.
import type { Language } from "../catalogue";

export type Counts = Record<"wins" | "draws" | "losses" | "total", string>;

export interface VerdictJson {
  verdict: "accepted" | "wrong-answer" | "time-limit" | "runtime-error" | "compile-error";
  tool: string | null;
  headline: string;
  advice: string;
  notes: { message: string }[];
  case?: number | null;
  input?: number[][] | null;
  shrunk?: boolean;
  expected?: number[] | null;
  returned?: string | null;
  expected_counts?: Counts | null;
  actual_counts?: Counts | null;
  mistake?: string | null;
  test?: string | null;
  stdout?: string;
  stderr?: string;
}

/** In every language, so that changing the page's runs nothing again. */
export type Verdict = Record<Language, VerdictJson>;

export interface SmallCase {
  dice: number[][];
  expected: number[];
}

/** What a learner saw on the judge for one small case. */
export interface Entry {
  ending: "passed" | "returned" | "crashed" | "timedOut";
  returned: string;
}

/** As the judge writes an array. */
export function literal(value: number[] | number[][]): string {
  return JSON.stringify(value).replaceAll(",", ", ");
}
