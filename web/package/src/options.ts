// Made by ../option-types.mjs from the library's table of options.
import type { DieName, Hand, Pool } from "./dice";

export interface Options {
  /** Ends the work at once, and rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** How many teams to make (default: 2) */
  teams?: number | bigint | undefined;
  /** The dice of each list share a team */
  together?: string | readonly (readonly DieName[])[] | undefined;
  /** No two of a list share a team */
  apart?: string | readonly (readonly DieName[])[] | undefined;
  /** How many dice to take (default: half) */
  take?: number | bigint | undefined;
  /** Play a fixed hand, or a number to exceed, instead of the dice left over; needs --take */
  against?: Hand | undefined;
  /** What a draw is worth: lose (default), win, half, reroll */
  draws?: "lose" | "win" | "half" | "reroll" | undefined;
  /** The lower sum wins, as in golf */
  low?: boolean | undefined;
  /** Dice that must be taken, by number or name: 1,red */
  with?: DieName | readonly DieName[] | undefined;
  /** Dice that must not be taken */
  without?: DieName | readonly DieName[] | undefined;
  /** The most that the pick may cost; needs --cost */
  budget?: number | string | undefined;
  /** How many of each role to take, as in GK=1,DEF=3..5; needs --role */
  roles?:
    string | Readonly<Record<string, number | readonly [least: number, most: number]>> | undefined;
  /** The most to take from one group; needs --group */
  groupLimit?: number | bigint | undefined;
  /** Whether teams of unequal size compare sums or averages */
  score?: "auto" | "sum" | "mean" | undefined;
  /** alternate (default), snake, or turns written as ABBA */
  order?: string | undefined;
  /** How many of its die each side rolls (default: 1) */
  copies?: number | bigint | undefined;
  /** Rank the best K */
  top?: number | bigint | undefined;
  /** Rank every pick (at most 1,000,000) */
  all?: boolean | undefined;
  /** Rank picks that differ only by copies of a die once */
  distinct?: boolean | undefined;
  /** auto (default); to learn from: brute, bisect, paired, memo, histogram; engines: sweep, bound, adaptive */
  method?:
    | "auto"
    | "brute"
    | "bisect"
    | "paired"
    | "memo"
    | "histogram"
    | "sweep"
    | "bound"
    | "adaptive"
    | undefined;
  /** The gap that is fair enough when a pool is too large to prove (default: 1e-9) */
  tolerance?: number | undefined;
  /** Exact counts: auto (default: if they fit the limits), always, never */
  counts?: "auto" | "always" | "never" | undefined;
  /** How many dice in a pool (default: 10) */
  n?: number | bigint | undefined;
  /** The same seed gives the same cases (default: 1) */
  seed?: number | bigint | undefined;
  /** The kind of dice: judge (default), uniform, balanced, … */
  family?: string | undefined;
  /** Give each case its best pick */
  answers?: boolean | undefined;
  /** json, lines, csv, tsv or markdown */
  input?: "auto" | "json" | "lines" | "csv" | "tsv" | "markdown" | undefined;
  /** Whether a table's first row is labels */
  header?: "auto" | "yes" | "no" | undefined;
  /** rows, columns, records (one name,score a row), or weights (the headings are faces) */
  diceIn?: "auto" | "rows" | "columns" | "records" | "weights" | undefined;
  /** point or comma: how to read a cell such as 1,234 */
  decimal?: "auto" | "point" | "comma" | undefined;
  /** Rows or columns to leave out, by label */
  skip?: string | readonly string[] | undefined;
  /** Roll an exploding die at most N more times (default: as often as fits, up to 9) */
  explode?: number | bigint | undefined;
  /** The columns that hold faces; the others are ignored, and rows that share a name are one die */
  faces?: string | readonly string[] | undefined;
  /** The dice's names (default: the first column of text) */
  name?: string | undefined;
  /** Leave out dice with fewer than N scores */
  minFaces?: number | bigint | undefined;
  /** A number to add to each face of its die */
  handicap?: string | undefined;
  /** Each die's cost, such as a salary */
  cost?: string | undefined;
  /** Each die's role, such as a position */
  role?: string | undefined;
  /** Each die's group, such as a club */
  group?: string | undefined;
  /** How many threads (default: all cores) */
  threads?: number | bigint | undefined;
  /** Seconds until the best so far is given, unproved (default: 60; 0 for no limit) */
  timeLimit?: number | undefined;
  /** Refuse work that needs more (default: 2G) */
  memoryLimit?: number | string | undefined;
  /** English or Korean (default: by the locale) */
  lang?: "en" | "ko" | undefined;
  /** Named dice for use in a hand */
  dice?: Pool | undefined;
  /** That of a file's bytes, such as euc-kr (default: guessed) */
  encoding?: string | undefined;
  /** How many cases (default: 1) */
  count?: number | bigint | undefined;
}

export type PickOptions = Pick<
  Options,
  | "signal"
  | "take"
  | "against"
  | "draws"
  | "low"
  | "with"
  | "without"
  | "budget"
  | "roles"
  | "groupLimit"
  | "top"
  | "all"
  | "distinct"
  | "method"
  | "counts"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "cost"
  | "role"
  | "group"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "dice"
  | "encoding"
>;
export type VersusOptions = Pick<
  Options,
  | "signal"
  | "draws"
  | "low"
  | "counts"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "dice"
  | "encoding"
>;
export type OddsOptions = Pick<
  Options,
  | "signal"
  | "counts"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "dice"
  | "encoding"
>;
export type BalanceOptions = Pick<
  Options,
  | "signal"
  | "teams"
  | "together"
  | "apart"
  | "take"
  | "low"
  | "with"
  | "without"
  | "score"
  | "top"
  | "tolerance"
  | "counts"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "role"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "encoding"
>;
export type DraftOptions = Pick<
  Options,
  | "signal"
  | "low"
  | "order"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "encoding"
>;
export type MatrixOptions = Pick<
  Options,
  | "signal"
  | "low"
  | "copies"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "encoding"
>;
export type ShowOptions = Pick<
  Options,
  | "signal"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "cost"
  | "role"
  | "group"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "encoding"
>;
export type ExplainOptions = Pick<
  Options,
  | "signal"
  | "input"
  | "header"
  | "diceIn"
  | "decimal"
  | "skip"
  | "explode"
  | "faces"
  | "name"
  | "minFaces"
  | "handicap"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "encoding"
>;
export type GenOptions = Pick<
  Options,
  | "signal"
  | "n"
  | "seed"
  | "family"
  | "answers"
  | "threads"
  | "timeLimit"
  | "memoryLimit"
  | "lang"
  | "count"
>;
