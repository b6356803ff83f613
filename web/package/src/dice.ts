// The ways to give dice.

/** Null, undefined and NaN are gaps: no face, and never 0. */
export type Face = number | bigint | null | undefined;

/** Faces; faces with their weights or chances; or notation such as "2d6+1". */
export type Die = ArrayLike<Face> | ReadonlyMap<number, number | bigint> | string;

/** Notation, a number, a die, or a list of dice to add up. */
export type Hand = Die | number | readonly Die[];

/** A row of a sheet. Options such as `faces` and `cost` name its keys. */
export type Row = Readonly<Record<string, unknown>>;

/** Text in any of the command's forms, or a file's bytes; dice, with or without names; or rows. */
export type Pool =
  | string
  | Uint8Array
  | readonly Die[]
  | Readonly<Record<string, Die | number>>
  | ReadonlyMap<string, Die | number>
  | readonly Row[];

/** A die's name, or its number from 1. */
export type DieName = string | number;
