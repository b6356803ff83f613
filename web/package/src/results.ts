// Each question's answer has the keys of the command's JSON, with exact counts as bigint.
import type { Note } from "./errors";

type ByOutcome<Value> = Record<"win" | "draw" | "loss", Value>;
type Counts<Value> = Record<"wins" | "draws" | "losses" | "total", Value>;

/** One match-up, for its first side. The counts are null if they were left out. */
export interface Outcomes extends Counts<bigint | null> {
  chance: ByOutcome<number>;
  /** Only if a chance is too small for a number. */
  log10_chance?: ByOutcome<number | null>;
  /** Only without counts: no chance is further than this from the truth. */
  chance_error?: number;
  /** The chance to win, by the rule for draws. */
  score: number;
}

export interface Sides extends Outcomes {
  /** Dice are numbered from 1. */
  pick: number[];
  rest: number[];
}

interface Answer<Command> {
  command: Command;
  low?: true;
  notes: Note[];
}

interface Timed {
  stats: { method?: string; steps: number; picks_counted: number; seconds: number };
}

interface PoolAnswer<Command> extends Answer<Command>, Timed {
  names: (string | null)[];
  /** The names, with its notation for a die that has none. Only if some die was notation. */
  labels?: (string | null)[];
  proved: boolean;
}

export interface RankedPick extends Sides {
  cost?: number;
}

export interface PickResult extends PoolAnswer<"pick">, RankedPick {
  /** If it is not proved: how much more the best pick can score. */
  headroom?: number;
  by_mean?: { pick: number[]; score: number; cost?: number; chance_error?: number } | null;
  ranking?: RankedPick[];
}

export interface HandSummary {
  hand: string;
  mean: number;
  range: [number, number];
  explosion: { depth: number; cut_off: number } | null;
}

/** A range of sums, and each hand's chance to roll in it. */
export interface Bin {
  low: number;
  high: number;
  chances: number[];
  at_least?: number[];
}

export interface VersusResult extends Answer<"versus">, Timed, Outcomes {
  hands: [HandSummary, HandSummary];
  distribution?: Bin[] | null;
}

export interface HandOdds extends HandSummary {
  deviation: number;
  total: bigint | null;
  /** Those that can be rolled, ascending. */
  sums: { sum: number; ways: bigint | null; chance: number; at_least: number }[];
}

export interface OddsResult extends Answer<"odds">, Timed {
  hands: HandOdds[];
  distribution: Bin[];
}

/** Its sides and outcomes are those of its least even pair of teams. */
export interface Split extends Sides {
  teams: number[][];
  expected: number[];
  gap: number;
  spread: number;
  pairs: (Outcomes & { teams: [number, number]; gap: number })[];
}

export interface BalanceResult extends PoolAnswer<"balance">, Split {
  compared: "sum" | "mean";
  ranking?: Split[];
  stopped_by?: "tolerance" | "effort" | "time";
  tolerance?: number;
  snake?: { gap: number; spread: number } | null;
}

export interface Play extends Sides {
  moves: number[];
  unused: number[];
  /** How much more often the first player wins than loses. */
  lead: number;
}

export interface DraftResult extends PoolAnswer<"draft">, Play {
  order: string;
  advantage: string | null;
  openings: (Play & { die: number })[];
}

/** Counts are by row against column. */
export interface MatrixResult extends PoolAnswer<"matrix">, Counts<bigint[][]> {
  copies: number;
  groups: number[][];
  cycles: number[][];
}

export interface ShownDie {
  name: string | null;
  faces: number[];
  weights: bigint[];
  mean: number;
  range: [number, number];
  cost?: number;
  role?: string;
  group?: string;
}

export interface ShowResult extends Answer<"show"> {
  dice: ShownDie[];
  labels?: (string | null)[];
}

export interface ExplainResult extends Answer<"explain">, Partial<Sides> {
  walk: {
    pick: number[];
    rest: number[];
    wins: bigint;
    sum: number;
    beats: bigint;
    comparisons: number;
    histogram?: { sum: number; own: bigint; rival: bigint }[] | null;
  };
  methods: {
    method: string;
    steps: number | null;
    step_unit: string;
    seconds: number | null;
    ran: boolean;
  }[];
}

/** A pool, or with `answers` a pool and its best pick. */
export type Case = number[][] | { dice: number[][]; expected: number[] };
