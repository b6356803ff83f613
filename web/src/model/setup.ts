// Everything that the user has entered.
import { noPick, type OwnPick } from "./own";

export const questions = [
  "pick",
  "versus",
  "odds",
  "balance",
  "draft",
  "matrix",
  "explain",
] as const;
export type Question = (typeof questions)[number];

/** Check asks the library nothing of the dice, and its code is no part of a setup. */
export const tabs = [...questions, "check"] as const;
export type Tab = (typeof tabs)[number];

// Options have the command's names and values; one that is absent has its default.
export const tableOptions = [
  "input",
  "header",
  "dice-in",
  "decimal",
  "faces",
  "name",
  "skip",
  "min-faces",
  "handicap",
  "cost",
  "role",
  "group",
] as const;

/** All that turns the text into dice. */
export const readingOptions = [...tableOptions, "explode"] as const;

export const gameOptions = {
  pick: ["take", "against", "low", "draws", "with", "without", "budget", "group-limit", "roles"],
  versus: ["low", "draws"],
  odds: [],
  balance: ["teams", "score", "together", "apart", "take", "low", "with", "without"],
  draft: ["order", "low"],
  matrix: ["copies", "low"],
  explain: [],
  check: [],
} as const;

export const searchOptions = {
  pick: ["top", "distinct", "method", "counts", "time-limit"],
  versus: ["time-limit"],
  odds: ["counts", "time-limit"],
  balance: ["top", "tolerance", "time-limit"],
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

/** What each question keeps to itself. */
interface Terms {
  options: Options;
  mine: OwnPick;
}

export interface Setup extends Terms {
  question: Tab;
  dice: string;
  /** The two hands of versus. */
  hand: string;
  rival: string;
  /** Those of odds, a hand a line. */
  hands: string;
  /** The terms of the questions that are not being asked. */
  parked: Partial<Record<Tab, Terms>>;
}

/** A control that an error can point at. */
export type Field = "dice" | "hand" | "rival" | "hands" | OptionName;

/** Past this a text box makes typing lag, however fast the answer is. */
export const maxDiceLength = 500_000;

export const usualTimeLimit = 60;

export const blankSetup: Setup = {
  question: "pick",
  dice: "",
  hand: "2d6",
  rival: "d12",
  hands: "4d6dl1\n3d6",
  options: {},
  mine: noPick,
  parked: {},
};

export function optionsOf(question: Tab): OptionName[] {
  return [...readingOptions, ...gameOptions[question], ...searchOptions[question]];
}

/** Whether it asks about hands, which need no dice but may call them by name. */
export function isAboutHands(question: Tab): question is "versus" | "odds" {
  return question === "versus" || question === "odds";
}

export function hasTwoTeams({ teams }: Options): boolean {
  return !(Number(teams) > 2);
}

/** Those of the named options that are filled in. */
export function only(names: readonly OptionName[], options: Options): Options {
  const filled = names.map((name) => [name, options[name]?.trim()]).filter(([, value]) => value);
  return Object.fromEntries(filled) as Options;
}

/** How one text is read says nothing of the next. */
export function withoutReading(options: Options): Options {
  return { ...options, ...Object.fromEntries(readingOptions.map((name) => [name, ""])) };
}

/** The dice and how they are read go along; the rules stay with their question. */
export function turnedTo(setup: Setup, question: Tab): Setup {
  const parked = {
    ...setup.parked,
    [setup.question]: { options: setup.options, mine: setup.mine },
  };
  const { options = {}, mine = noPick } = parked[question] ?? {};
  const reading = only(readingOptions, setup.options);
  return { ...setup, question, parked, mine, options: { ...withoutReading(options), ...reading } };
}
