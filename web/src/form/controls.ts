// A control for each of the command's options that makes sense on a page.
import type { Say, Word } from "../catalogue";
import {
  hasTwoTeams,
  usualTimeLimit,
  type OptionName,
  type Options,
  type Tab,
} from "../model/setup";

interface Control {
  /** A list's values with their labels, "" being the default. Null shows the value itself. */
  choices?: Record<string, Word | null>;
  /** The library's name for the default. */
  usual?: string;
  /** A last choice that opens a text box, and what that starts with. */
  written?: { label: Word; start: string };
  /** What an empty box means, as a phrase or as a figure. */
  blank?: Word | number;
  isWhole?: true;
  isWide?: true;
  /** Its label in a question that has words of its own for it. */
  labels?: Partial<Record<Tab, Word>>;
  /** Without this it is of no use, and is not shown unless it is filled in. */
  applies?: (options: Options) => unknown;
  /** What a remedy of 0 does. */
  zero?: Word;
}

function automaticOr(choices: Record<string, Word | null>): Control {
  return { choices: { "": "automatic", ...choices }, usual: "auto" };
}

export const controls: Record<OptionName, Control> = {
  take: { blank: "half", isWhole: true, labels: { balance: "teamSize" }, applies: hasTwoTeams },
  against: { blank: "theRest" },
  low: { choices: { "": "highWins", yes: "lowWins" }, usual: "no" },
  draws: {
    choices: { "": "drawsLose", win: "drawsWin", half: "drawsHalf", reroll: "drawsReroll" },
    usual: "lose",
  },
  with: { blank: "numbersOrNames", labels: { balance: "onTeamA" }, applies: hasTwoTeams },
  without: { blank: "numbersOrNames", labels: { balance: "onTeamB" }, applies: hasTwoTeams },
  budget: { blank: "noLimit", applies: ({ cost }) => cost },
  "group-limit": { blank: "noLimit", isWhole: true, applies: ({ group }) => group },
  roles: { blank: "rolesHint", isWide: true, applies: ({ role }) => role },
  teams: { blank: 2, isWhole: true },
  together: { blank: "listsHint", isWide: true },
  apart: { blank: "listsHint", isWide: true },
  score: automaticOr({ sum: "scoreSum", mean: "scoreMean" }),
  order: {
    choices: { "": "orderAlternate", snake: "orderSnake", AB: "orderOneEach" },
    usual: "alternate",
    isWide: true,
    written: { label: "orderWritten", start: "ABBA" },
  },
  explode: { blank: "deepest", isWhole: true },
  copies: { blank: 1, isWhole: true },

  input: automaticOr({ json: null, lines: "inputLines", csv: null, tsv: null, markdown: null }),
  header: automaticOr({ yes: "yes", no: "no" }),
  "dice-in": automaticOr({
    rows: "inRows",
    columns: "inColumns",
    records: "inRecords",
    weights: "inWeights",
  }),
  decimal: automaticOr({ point: "decimalPoint", comma: "decimalComma" }),
  faces: { blank: "automatic" },
  name: { blank: "automatic" },
  skip: { blank: "skipHint" },
  "min-faces": { blank: 1, isWhole: true },
  handicap: { blank: "none" },
  cost: { blank: "none" },
  role: { blank: "none", labels: { balance: "rolesToSpread" } },
  group: { blank: "none" },

  top: { blank: "automatic", isWhole: true, labels: { balance: "splitsToRank" } },
  distinct: { choices: { "": "rankEach", yes: "rankOnce" }, usual: "no" },
  method: automaticOr({ brute: null, bisect: null, paired: null, memo: null, histogram: null }),
  counts: automaticOr({ always: "countsAlways", never: "countsNever" }),
  tolerance: { blank: 1e-9, zero: "searchOn" },
  "time-limit": { blank: usualTimeLimit, zero: "searchToTheEnd" },
};

export function labelFor(name: OptionName, question: Tab): Word {
  return controls[name].labels?.[question] ?? `--${name}`;
}

/** A value of the library's as the control holds it. */
export function heldAs(name: OptionName, value: string): string {
  return value === controls[name].usual ? "" : value;
}

/** A value as the control shows it. */
export function shownAs(name: OptionName, value: string, say: Say): string {
  const { choices = {} } = controls[name];
  const label = Object.hasOwn(choices, value) ? choices[value] : null;
  return label ? say(label) : value;
}
