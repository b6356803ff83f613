// The one figure by which picks are ranked, and how two picks compare on it.
import { estimate, ratio, type Chance } from "./chance";
import type { Outcomes } from "./findings";

/** A value of the option `draws`, or "gap" for fair teams, where less is better. */
export type Measure = "lose" | "win" | "half" | "reroll" | "gap";

export interface Comparison {
  verdict: "better" | "same" | "worse";
  by: Chance;
}

type Fraction = [part: bigint, whole: bigint];

function abs(number: bigint): bigint {
  return number < 0n ? -number : number;
}

/** Estimated chances stand in for counts, so that one set of formulas serves both. */
function weights({ counts, chances }: Outcomes): Record<keyof typeof chances, bigint> {
  const scaled = ({ value }: Chance) => BigInt(Math.round(value * 2 ** 1000));
  const { win, draw, loss } = chances;
  return counts ?? { win: scaled(win), draw: scaled(draw), loss: scaled(loss) };
}

function fraction(outcomes: Outcomes, measure: Measure): Fraction {
  const { win, draw, loss } = weights(outcomes);
  const total = win + draw + loss;
  switch (measure) {
    case "lose":
      return [win, total];
    case "win":
      return [win + draw, total];
    case "half":
      return [2n * win + draw, 2n * total];
    case "reroll":
      return win + loss === 0n ? [1n, 2n] : [win, win + loss];
    case "gap":
      return [abs(win - loss), total];
  }
}

function toChance([part, whole]: Fraction, ...sources: Outcomes[]): Chance {
  const chance = ratio(part, whole);
  return sources.every(({ counts }) => counts) ? chance : estimate(chance.value, chance.log10);
}

export function merit(outcomes: Outcomes, measure: Measure): Chance {
  return toChance(fraction(outcomes, measure), outcomes);
}

export function compare(mine: Outcomes, best: Outcomes, measure: Measure): Comparison {
  const [[a, b], [c, d]] = [fraction(mine, measure), fraction(best, measure)];
  const lead = (measure === "gap" ? -1n : 1n) * (a * d - c * b);
  const verdict = lead > 0n ? "better" : lead < 0n ? "worse" : "same";
  return { verdict, by: toChance([abs(lead), b * d], mine, best) };
}
