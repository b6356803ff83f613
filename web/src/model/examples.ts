// The ready-made setups, on the same files that the command's manual uses.
import efron from "../../../examples/efron.txt";
import grimeFive from "../../../examples/grime-five.txt";
import grime from "../../../examples/grime.txt";
import judge1 from "../../../examples/judge-1.json";
import judge2 from "../../../examples/judge-2.json";
import judge3 from "../../../examples/judge-3.json";
import league from "../../../examples/league.csv";
import squad from "../../../examples/squad.csv";
import type { Language } from "../catalogue";
import { blankSetup, type Setup } from "./setup";

/** The judge writes a pool on one line; a die a line is easier to edit. */
function unfolded(literal: string): string {
  return literal.trim().replaceAll("], [", "],\n [");
}

const lineUp = {
  ...{ faces: "Week *", cost: "Price", role: "Position", group: "Club" },
  ...{ against: "30", budget: "42", "group-limit": "2", roles: "GK=1,DEF=2,MID=2,FWD=1" },
};

const examples = {
  exampleJudge1: { dice: unfolded(judge1) },
  exampleJudge2: { dice: unfolded(judge2) },
  exampleJudge3: { dice: unfolded(judge3) },
  exampleTarget: { dice: league, options: { take: "4", against: "700" } },
  exampleLineUp: { dice: squad, options: lineUp },
  exampleHands: { question: "versus", hand: "3d6", rival: "d20" },
  exampleStats: { question: "odds", hands: "4d6dl1\n3d6\n2d6+6" },
  exampleAdvantage: { question: "odds", hands: "2d20kh1+5\nd20+5\nmax(d8!, d6!)" },
  exampleLeague: { question: "balance", dice: league },
  exampleTeams: {
    question: "balance",
    dice: squad,
    options: {
      faces: "Week *",
      role: "Position",
      teams: "4",
      together: "Otter,Lynx",
      apart: "Gecko,Vole",
    },
  },
  exampleDraft: { question: "draft", dice: efron, options: { order: "AB" } },
  exampleEfron: { question: "matrix", dice: efron },
  exampleGrime: { question: "matrix", dice: grime, options: { copies: "2" } },
  exampleGrimeFive: { question: "matrix", dice: grimeFive },
} satisfies Record<string, Partial<Setup>>;

export type ExampleName = keyof typeof examples;
export const exampleNames = Object.keys(examples) as ExampleName[];

// prettier-ignore
const koreanWords: Record<string, string> = {
  Player: "선수", Position: "포지션", Club: "구단", Price: "가격",
  North: "북부", South: "남부", East: "동부", West: "서부",
  Otter: "수달", Heron: "왜가리", Badger: "오소리", Lynx: "스라소니", Puffin: "퍼핀",
  Marten: "담비", Gecko: "도마뱀", Ibis: "따오기", Bison: "들소", Wren: "굴뚝새",
  Stoat: "족제비", Vole: "들쥐", Raven: "까마귀", Moose: "사슴", Finch: "되새",
  Tapir: "맥", Koala: "코알라", Newt: "도롱뇽", Osprey: "물수리", Quail: "메추라기",
  red: "빨강", yellow: "노랑", blue: "파랑", magenta: "자홍", olive: "올리브",
  threes: "셋", fours: "넷", fives: "다섯", sixes: "여섯",
};

function inKorean(text: string): string {
  return text
    .replace(/Week ([\d*])/g, "$1주차")
    .replace(/[A-Za-z]+/g, (word) => koreanWords[word] ?? word);
}

export function example(name: ExampleName, language: Language): Setup {
  const setup = { ...blankSetup, ...examples[name] };
  const worded = (text: string) => (language === "ko" ? inKorean(text) : text);
  const options = Object.entries(setup.options).map(([key, value]) => [key, worded(value)]);
  // On the page an example's title does the work of its file's comment.
  const dice = worded(setup.dice.replace(/^# .*\n/gm, ""));
  return { ...setup, dice, options: Object.fromEntries(options) as Setup["options"] };
}
