// Chances and counts for people to read. Only what is certain is written as 0% or 100%.

export interface Chance {
  value: number;
  /** Keeps the size of a chance too small for `value`; -Infinity if that is 0 or unknown. */
  log10: number;
  /** Whether exact counts show that it is 0 or 1. */
  settled: boolean;
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const leastRoundedChance = 0.0001;
const leastPlainChance = 0.000001;
const maxPlainDigits = 15;

function log10Of(digits: string): number {
  return Math.log10(Number(`0.${digits.slice(0, 17)}`)) + digits.length;
}

export function ratio(part: bigint, whole: bigint): Chance {
  const log10 = log10Of(String(part)) - log10Of(String(whole));
  const value = Number((part << 64n) / whole) / 2 ** 64;
  return { value, log10, settled: part === 0n || part === whole };
}

export function estimate(value: number, log10 = Math.log10(value)): Chance {
  return { value, log10, settled: false };
}

/** An estimate for sums from `low` to `high`, which is certain if they take in all or none of a range. */
export function chanceOfSums(
  value: number,
  low: number,
  high: number,
  [lowest, highest]: [number, number],
): Chance {
  const [isAll, isNone] = [low <= lowest && highest <= high, high < lowest || highest < low];
  return isAll || isNone ? { ...estimate(Number(isAll)), settled: true } : estimate(value);
}

/** 10^log10 as "2.1×10⁻²⁷". */
function scientific(log10: number): string {
  const whole = Math.floor(log10);
  const [mantissa = "", carry] = (10 ** (log10 - whole)).toExponential(1).split("e");
  const power = String(whole + Number(carry))
    .replace("-", "⁻")
    .replace(/\d/g, (digit) => superscripts.charAt(Number(digit)));
  return `${mantissa}×10${power}`;
}

/** The number before a per cent sign, or before "points". */
export function hundredths({ value, log10, settled }: Chance): string {
  if (settled) return value > 0.5 ? "100" : "0";
  if (value > 1 - leastRoundedChance) return ">99.99";
  if (value >= leastRoundedChance) return (100 * value).toFixed(2);
  if (value >= leastPlainChance) return (100 * value).toPrecision(2);
  return Number.isFinite(log10) ? scientific(log10 + 2) : "<0.01";
}

export function percent(chance: Chance): string {
  return `${hundredths(chance)}%`;
}

/** For where there is little room. */
export function wholePercent({ value, settled }: Chance): string {
  if (!settled && value < 0.01) return "<1%";
  if (!settled && value > 0.99) return ">99%";
  return `${(100 * value).toFixed(0)}%`;
}

export function shortCount(count: bigint): string {
  const digits = String(count);
  if (digits.length > maxPlainDigits) return `≈${scientific(log10Of(digits))}`;
  return digits.replace(/\B(?=(\d{3})+$)/g, ",");
}

/** A mean, to as many decimals as its size calls for. */
export function shortNumber(number: number): string {
  const size = Math.abs(number);
  const rounded = size < 1 ? number.toPrecision(3) : number.toFixed(size < 100 ? 2 : 1);
  return String(Number(rounded)).replace("-", "−");
}
