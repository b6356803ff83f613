// The ready-made setups, on the same files that the command's manual uses.
import efron from "../../../examples/efron.txt";
import grimeFive from "../../../examples/grime-five.txt";
import grime from "../../../examples/grime.txt";
import judge1 from "../../../examples/judge-1.json";
import judge2 from "../../../examples/judge-2.json";
import judge3 from "../../../examples/judge-3.json";
import league from "../../../examples/league.csv";
import { blankSetup, type Setup } from "./setup";

/** The judge writes a pool on one line; a die a line is easier to edit. */
function unfolded(literal: string): string {
  return literal.trim().replaceAll("], [", "],\n [");
}

/** The files' comments are in English alone; on the page an example's title does their work. */
function example({ dice = "", ...setup }: Partial<Setup>): Setup {
  return { ...blankSetup, ...setup, dice: dice.replace(/^# .*\n/gm, "") };
}

export const examples = {
  exampleJudge1: example({ dice: unfolded(judge1) }),
  exampleJudge2: example({ dice: unfolded(judge2) }),
  exampleJudge3: example({ dice: unfolded(judge3) }),
  exampleTarget: example({ dice: league, options: { take: "4", against: "700" } }),
  exampleHands: example({ question: "versus", hand: "3d6", rival: "d20" }),
  exampleLeague: example({ question: "balance", dice: league }),
  exampleDraft: example({ question: "draft", dice: efron, options: { order: "AB" } }),
  exampleEfron: example({ question: "matrix", dice: efron }),
  exampleGrime: example({ question: "matrix", dice: grime, options: { copies: "2" } }),
  exampleGrimeFive: example({ question: "matrix", dice: grimeFive }),
};

export type ExampleName = keyof typeof examples;
