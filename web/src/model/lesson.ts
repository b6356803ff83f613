// A side's sorted list of sums, and a binary search of it, worked out from the histogram.
import type { SumRow } from "./findings";

type Side = "own" | "rival";

export function rollsOf(rows: SumRow[], side: Side): bigint {
  return rows.reduce((total, row) => total + row[side], 0n);
}

/** The sum at a position, from 0, of the sorted list of all of a side's rolls. */
export function sumAt(rows: SumRow[], side: Side, position: bigint): number {
  let passed = 0n;
  return rows.find((row) => (passed += row[side]) > position)?.sum ?? NaN;
}

/** One comparison. `high` is past the end of what is left. */
export interface Probe {
  low: bigint;
  high: bigint;
  middle: bigint;
  found: number;
}

/** The search for the first of the rival's sums that is not smaller than `sought`. */
export function probesFor(rows: SumRow[], sought: number): Probe[] {
  const probes: Probe[] = [];
  for (let low = 0n, high = rollsOf(rows, "rival"); low < high;) {
    const middle = (low + high) / 2n;
    const found = sumAt(rows, "rival", middle);
    probes.push({ low, high, middle, found });
    if (found < sought) low = middle + 1n;
    else high = middle;
  }
  return probes;
}

export function winsIn(rows: SumRow[]): bigint {
  return rows.reduce((total, row) => total + row.own * row.below, 0n);
}
