// Everything that the user has entered: what a share link holds.

export const questions = ["pick", "versus", "balance", "draft", "matrix", "explain"] as const;
export type Question = (typeof questions)[number];

/** Check asks the library nothing of the dice, and its code is no part of a setup. */
export const tabs = [...questions, "check"] as const;
export type Tab = (typeof tabs)[number];

// Options have the command's names and values; one that is absent has its default.
export const readingOptions = [
  "input",
  "header",
  "dice-in",
  "decimal",
  "faces",
  "name",
  "skip",
  "min-faces",
  "handicap",
] as const;

export const gameOptions = {
  pick: ["take", "against", "draws", "top", "with", "without"],
  versus: ["draws"],
  balance: ["take", "score", "with", "without", "top"],
  draft: ["order"],
  matrix: ["copies"],
  explain: [],
  check: [],
} as const;

export const searchOptions = {
  pick: ["method", "counts", "time-limit"],
  versus: ["time-limit"],
  balance: ["tolerance", "time-limit"],
  draft: ["time-limit"],
  matrix: ["time-limit"],
  explain: [],
  check: [],
} as const;

export type OptionName =
  | (typeof readingOptions)[number]
  | (typeof gameOptions)[Question][number]
  | (typeof searchOptions)[Question][number];

export type Options = Partial<Record<OptionName, string>>;

export interface Setup {
  question: Tab;
  dice: string;
  /** The two hands of versus. */
  hand: string;
  rival: string;
  options: Options;
  /** The user's own pick, as ascending die numbers. */
  mine: number[];
}

/** A control that an error can point at. */
export type Field = "dice" | "hand" | "rival" | OptionName;

/** Past this a text box makes typing lag, however fast the answer is. */
export const maxDiceLength = 500_000;

export const blankSetup: Setup = {
  question: "pick",
  dice: "",
  hand: "2d6",
  rival: "d12",
  options: {},
  mine: [],
};

export function optionsOf(question: Tab): OptionName[] {
  return [...readingOptions, ...gameOptions[question], ...searchOptions[question]];
}

/** Those of the named options that are filled in. */
export function only(names: readonly OptionName[], options: Options): Options {
  const filled = names.map((name) => [name, options[name]?.trim()]).filter(([, value]) => value);
  return Object.fromEntries(filled) as Options;
}
