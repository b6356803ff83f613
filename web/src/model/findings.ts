// Answers as the page draws them. engine/digest.ts makes them from the library's JSON.
import type { Chance } from "./chance";

export interface Die {
  /** Its name, or else the notation that it was typed in. */
  name: string | null;
  /** The lowest faces; `faceCount` says how many there are in all. */
  faces: { value: number; weight: number }[];
  faceCount: number;
  sides: number;
  highest: number;
  mean: number;
  /** Each only if the sheet has a column for it. */
  cost?: number;
  role?: string;
  group?: string;
}

export const outcomeNames = ["win", "draw", "loss"] as const;
export type Outcome = (typeof outcomeNames)[number];

export interface Outcomes {
  chances: Record<Outcome, Chance>;
  /** Null where exact counts were left out. */
  counts: Record<Outcome | "total", bigint> | null;
  /** What picks are ranked by: the score under the rule for draws, or for teams the gap. */
  merit: Chance;
}

/** How one pick stands to another. */
export interface Comparison {
  verdict: "worse" | "same" | "better" | "tooClose";
  /** The distance between their merits; 0 if that does not tell them apart. */
  by: number;
}

export interface Split {
  pick: number[];
  rest: number[];
  outcomes: Outcomes;
  cost?: number;
}

export interface Ranked<Result> {
  best: Result;
  /** The start of the ranking; `ranked` says how long it is in the downloads. */
  ranking: Result[];
  ranked: number;
  proved: boolean;
}

export interface PickFindings extends Ranked<Split> {
  question: "pick";
  /** For an unproved pick, how much more any other could score. */
  headroom?: number;
  /** The legal pick of the best mean, and its score. */
  byMean?: { pick: number[]; score: number };
}

/** As a split it is team A against team B, or of more teams the least even pair. */
export interface Division extends Split {
  teams: { members: number[]; expected: number }[];
  /** The highest expected score less the lowest. */
  spread: number;
}

export interface TeamsFindings extends Ranked<Division> {
  question: "balance";
  /** The first team against the second, by their indices. Of many teams, only the least even. */
  pairs: { teams: number[]; outcomes: Outcomes }[];
  /** Beside an unproved split, what dealing in snake order gives. */
  snake?: { gap: number; spread: number };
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

export interface OddsFindings {
  question: "odds";
  hands: (HandSummary & { hand: string; deviation: number })[];
  /** Ascending. Each hand's chance of a sum from `low` to `high`, and of `low` or more. */
  bins: { low: number; high: number; exactly: Chance[]; atLeast: Chance[] }[];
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
  /** Each largest set in which a chain of wins leads from any die to any other, and a cycle in it. */
  groups: { members: number[]; cycle: number[] }[];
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
  | LessonFindings
  | PickFindings
  | TeamsFindings
  | VersusFindings
  | OddsFindings
  | DraftFindings
  | MatrixFindings;
