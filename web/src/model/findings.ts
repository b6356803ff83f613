// Answers as the page draws them. engine/digest.ts makes them from the library's JSON.
import type { Chance } from "./chance";

export interface Die {
  name: string | null;
  /** The lowest faces; `faceCount` says how many there are in all. */
  faces: { value: number; weight: number }[];
  faceCount: number;
  highest: number;
  mean: number;
}

export const outcomeNames = ["win", "draw", "loss"] as const;
export type Outcome = (typeof outcomeNames)[number];

export interface Outcomes {
  chances: Record<Outcome, Chance>;
  /** Null where exact counts were left out. */
  counts: Record<Outcome | "total", bigint> | null;
}

export interface Split {
  pick: number[];
  rest: number[];
  outcomes: Outcomes;
}

export interface SplitFindings {
  question: "pick" | "balance";
  best: Split;
  /** The start of the ranking; `ranked` says how long it is in the downloads. */
  ranking: Split[];
  ranked: number;
  proved: boolean;
  /** For an unproved pick, how much more any other could score. */
  headroom?: number;
  /** For an unproved balance, what ended the search. */
  ending?: "tolerance" | "effort" | "time";
}

/** One sum or a run of sums, and each hand's chance to roll it. */
export interface Bin {
  low: number;
  high: number;
  chances: [own: number, rival: number];
}

export interface HandSummary {
  mean: number;
  range: [lowest: number, highest: number];
}

export interface VersusFindings {
  question: "versus";
  outcomes: Outcomes;
  hands: [own: HandSummary, rival: HandSummary];
  /** Ascending. Null if the hands are too large to draw. */
  bins: Bin[] | null;
}

export interface DraftFindings {
  question: "draft";
  result: Split;
  moves: number[];
  /** Null if the search was stopped before that was known. */
  advantage: "first" | "second" | "none" | null;
  openings: { die: number; outcomes: Outcomes }[];
  proved: boolean;
}

/** The arrays hold row against column at `row * size + column`. */
export interface MatrixFindings {
  question: "matrix";
  size: number;
  /** Exactly 0 or 1 only where that is certain. */
  chances: Record<Outcome, Float64Array>;
  /** From the exact counts: 1 if the row beats the column, -1 if it is beaten, 0 if neither. */
  verdicts: Int8Array;
  cycles: number[][];
}

/** A sum, the rolls of each side that make it, and the rival's rolls that make less. */
export interface SumRow {
  sum: number;
  own: bigint;
  rival: bigint;
  below: bigint;
}

export interface MethodCost {
  method: "brute" | "bisect" | "paired" | "memo" | "histogram";
  /** Null past what a double holds. */
  steps: number | null;
  seconds: number | null;
  /** If not, the figures are estimates. */
  ran: boolean;
}

export interface LessonFindings {
  question: "explain";
  /** Of the pool's first dice only, if it is too large to follow. */
  pick: number[];
  rest: number[];
  /** Ascending. Null if there are too many to draw. */
  rows: SumRow[] | null;
  /** The pick's median sum. */
  median: number;
  methods: MethodCost[];
}

export type Findings =
  LessonFindings | SplitFindings | VersusFindings | DraftFindings | MatrixFindings;
