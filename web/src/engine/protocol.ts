// What the page and its workers say to each other.
import type { Language } from "../catalogue";
import type { Comparison, Die, Findings } from "../model/findings";
import type { Field, Question, Setup } from "../model/setup";
import type { Table } from "../model/table";

export interface Job extends Omit<Setup, "mine" | "parked"> {
  question: Question;
  /** A follow-up to an answer, which needs neither the dice nor the downloads again. */
  isFollowUp?: boolean;
  /** In place of a search: scores one pick, and compares it with another. */
  compared?: Record<"own" | "best", number[]>;
}

export interface Remedy {
  option: string;
  value: string;
}

/** An error or a note, in every language, so that changing the page's asks nothing again. */
export interface Remark {
  code: string;
  message: Record<Language, string>;
  remedies: Remedy[];
  /** The names of the options that bear on it. */
  options: string[];
}

export interface Problem extends Remark {
  field: Field | null;
  /** The place in the field, counted from 1; 0 if there is none. */
  line: number;
  column: number;
}

export type Files = Record<"json" | "csv", Uint8Array<ArrayBuffer>>;

/** Has one of `findings`, `problem` and `failure`, and the dice if they could be read. */
export interface Reply {
  dice?: Die[];
  comparison?: Comparison;
  findings?: Findings;
  notes?: Remark[];
  files?: Files;
  problem?: Problem;
  failure?: "crashed" | "stopped" | "unloaded";
}

export interface ToWorker {
  module: WebAssembly.Module;
  job: Job;
  /** See leash.ts. */
  leash: string;
}

/** Comes before the reply. `done` runs from 0 to 1, or is negative if unknown. */
export type News = { done: number } | { table: Table | null };

/** A spent worker must be replaced. */
export type FromWorker = News | { reply: Reply; isSpent: boolean };
