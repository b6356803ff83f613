// A function for each question, named as the commands are. Dice are numbered from 1.
import type { Hand, Pool } from "./dice";
import type { Job } from "./job";
import type * as O from "./options";
import type * as R from "./results";
import { run } from "./threads";
import { isRecord, wrongType } from "./values";

export type * from "./dice";
export * from "./errors";
export type * from "./options";
export type * from "./results";

async function ask<Answer>(
  question: Job["question"],
  given: Job["given"],
  all: unknown = {},
): Promise<Answer> {
  if (!isRecord(all)) throw wrongType("options", all, "an object");
  const { signal, ...options } = all;
  if (signal !== undefined && !(signal instanceof AbortSignal))
    throw wrongType("signal", signal, "an AbortSignal");
  return (await run({ question, given, options }, signal)) as Answer;
}

/** Which dice should I take? By default half of them, against the rest; the larger sum wins. */
export function pick(pool: Pool, options?: O.PickOptions): Promise<R.PickResult> {
  return ask("pick", { pool }, options);
}

/** How do two hands compare? */
export function versus(
  hand: Hand,
  rival: Hand,
  options?: O.VersusOptions,
): Promise<R.VersusResult> {
  return ask("versus", { hand, rival }, options);
}

/** How likely is each sum of some hands, such as ["4d6kh3", "3d6"]? A string is one hand. */
export async function odds(
  hands: string | readonly Hand[],
  options?: O.OddsOptions,
): Promise<R.OddsResult> {
  const list: unknown = typeof hands === "string" ? [hands] : hands;
  if (!Array.isArray(list)) throw wrongType("hands", list, "notation, or a list of hands");
  const given = Array.from(list, (hand: unknown, at) => [`hands[${at}]`, hand] as const);
  return ask("odds", Object.fromEntries(given), options);
}

/** Which split into teams is fairest? */
export function balance(pool: Pool, options?: O.BalanceOptions): Promise<R.BalanceResult> {
  return ask("balance", { pool }, options);
}

/** Taking turns, what is perfect play, and is going first better? */
export function draft(pool: Pool, options?: O.DraftOptions): Promise<R.DraftResult> {
  return ask("draft", { pool }, options);
}

/** Which die beats which, and where are the cycles? */
export function matrix(pool: Pool, options?: O.MatrixOptions): Promise<R.MatrixResult> {
  return ask("matrix", { pool }, options);
}

/** How was the pool read? */
export function show(pool: Pool, options?: O.ShowOptions): Promise<R.ShowResult> {
  return ask("show", { pool }, options);
}

/** How does each method get to the best pick, and at what cost? */
export function explain(pool: Pool, options?: O.ExplainOptions): Promise<R.ExplainResult> {
  return ask("explain", { pool }, options);
}

/** Test cases, which are the same everywhere for the same options. */
export function gen(options?: O.GenOptions): Promise<R.Case[]> {
  return ask("gen", {}, options);
}
