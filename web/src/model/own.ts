// The user's own pick, which stays with its dice while others come and go.
import type { Die } from "./findings";

export interface OwnPick {
  /** Ascending, in the pool as it was last read. */
  numbers: number[];
  /** The pool that it was marked in, and its numbers there. A link brings neither. */
  origin?: { keys: string[]; numbers: number[] };
}

export const noPick: OwnPick = { numbers: [] };

/** A die is known by its name or else its faces, and copies by their order. */
function keysOf(dice: Die[]): string[] {
  const copies = new Map<string, number>();
  return dice.map(({ name, faces, mean }) => {
    const kind = name ?? [mean, ...faces.map(({ value }) => value)].join();
    copies.set(kind, (copies.get(kind) ?? 0) + 1);
    return `${copies.get(kind) ?? 0} ${kind}`;
  });
}

/** Each earlier die's number now. One that is gone was edited, if a new die stands in its place. */
function renumbering(before: string[], now: string[]): (number | undefined)[] {
  const [numbers, known] = [new Map(now.map((key, at) => [key, at + 1])), new Set(before)];
  const isSamePool = 2 * before.filter((key) => numbers.has(key)).length >= before.length;
  let last = 0;
  return before.map((key) => {
    const heir = now[last];
    const isEdited = isSamePool && heir !== undefined && !known.has(heir);
    const number = numbers.get(key) ?? (isEdited ? last + 1 : undefined);
    last = number ?? last;
    return number;
  });
}

export function markedIn(dice: Die[], chosen: number[]): OwnPick {
  const numbers = chosen.filter((number) => number <= dice.length).sort((a, b) => a - b);
  return numbers.length > 0 ? { numbers, origin: { keys: keysOf(dice), numbers } } : noPick;
}

/** The same object if nothing moved. Going by the origin, it outlasts half-typed text. */
export function followed(mine: OwnPick, dice: Die[]): OwnPick {
  const { origin } = mine;
  if (!origin) return mine.numbers.length > 0 ? markedIn(dice, mine.numbers) : mine;
  const moved = renumbering(origin.keys, keysOf(dice));
  const found = new Set(origin.numbers.flatMap((number) => moved[number - 1] ?? []));
  const numbers = [...found].sort((a, b) => a - b);
  return numbers.join() === mine.numbers.join() ? mine : { numbers, origin };
}
