// What the page and its workers say to each other.
import type { Language } from "../catalogue";
import type { Die, Findings } from "../model/findings";
import type { Field, Question, Setup } from "../model/setup";

export interface Job extends Omit<Setup, "mine"> {
  question: Question;
  /** A follow-up to an answer, which needs neither the dice nor the downloads again. */
  isFollowUp?: boolean;
}

export interface Remedy {
  option: string;
  value: string;
}

/** An error or a note, in every language, so that changing the page's asks nothing again. */
export interface Remark {
  message: Record<Language, string>;
  remedies: Remedy[];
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

/** `done` runs from 0 to 1, or is negative if unknown. A spent worker must be replaced. */
export type FromWorker = { done: number } | { reply: Reply; isSpent: boolean };
