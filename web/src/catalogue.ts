// Every word that the page says, in English and Korean. The library words its own errors.
// {name} stands for a value, and the type checker makes callers supply each one.
// {name:die|dice} is the first word if that value is 1, and else the second.
import { formWords } from "./catalogue-form";
import { learnersWords } from "./catalogue-learners";

export const languages = ["en", "ko"] as const;
export type Language = (typeof languages)[number];

// prettier-ignore
const catalogue = {
  ...formWords,
  ...learnersWords,

  // The frame
  title: ["dicepick: which dice to take", "dicepick: 어떤 주사위를 고를까"],
  tagline: ["Which dice to take, exactly", "어떤 주사위를 고를지 정확하게 계산합니다"],
  otherLanguage: ["한국어", "English"],
  copyLink: ["Copy link", "링크 복사"],
  linkCopied: ["Link copied", "복사했습니다"],
  linkInAddress: ["Copy the address bar", "주소창에서 복사하세요"],
  privacy: ["Everything is worked out on your device. Nothing is uploaded.",
            "모든 계산은 이 기기 안에서 이루어지며, 입력한 내용은 어디로도 전송되지 않습니다."],
  notices: ["Licences", "라이선스"],

  // The questions
  questions: ["Question", "질문"],
  pick: ["Pick", "고르기"],
  versus: ["Versus", "맞대결"],
  odds: ["Odds", "확률표"],
  balance: ["Balance", "팀 나누기"],
  draft: ["Draft", "드래프트"],
  matrix: ["Matrix", "상성표"],
  pickAsks: ["Which dice should I take? Both sides roll, and the larger sum wins.",
             "어떤 주사위를 가져가야 할까요? 양쪽이 주사위를 굴려 합이 큰 쪽이 이깁니다."],
  pickLowAsks: ["Which dice should I take? Both sides roll, and the smaller sum wins.",
                "어떤 주사위를 가져가야 할까요? 양쪽이 주사위를 굴려 합이 작은 쪽이 이깁니다."],
  versusAsks: ["How do these two hands compare?", "두 패가 맞붙으면 어느 쪽이 유리할까요?"],
  oddsAsks: ["What does a roll come to, and how often does it reach a number?",
             "굴리면 어떤 합이 얼마나 자주 나올까요? 어떤 수 이상일 확률은 얼마일까요?"],
  balanceAsks: ["Which split into teams is fairest?", "팀을 어떻게 나눠야 가장 공평할까요?"],
  draftAsks: ["Taking dice in turns, what is perfect play? Is going first better?",
              "번갈아 가져갈 때 최선의 수는 무엇일까요? 먼저 고르는 쪽이 유리할까요?"],
  matrixAsks: ["Which die beats which? Where are the cycles?",
               "어느 주사위가 어느 주사위를 이길까요? 물고 물리는 관계가 있을까요?"],

  // Answers
  answer: ["Answer", "답"],
  download: ["Download {format}", "{format} 내려받기"],
  showMore: ["Show more ({count} left)", "더 보기({count}개 남음)"],
  scrollSideways: ["Scroll sideways for more →", "옆으로 넘기면 더 있습니다 →"],
  andMore: ["and {count} more", "외 {count}개"],
  win: ["Win", "승리"],
  draw: ["Draw", "무승부"],
  loss: ["Loss", "패배"],
  teamWin: ["A wins", "A팀 승리"],
  teamLoss: ["B wins", "B팀 승리"],
  firstWin: ["First wins", "선공 승리"],
  secondWin: ["Second wins", "후공 승리"],
  outOf: ["Counted exactly, out of {total} {total:outcome|outcomes}.", "전체 {total}가지 경우를 정확히 센 값입니다."],
  estimated: ["Estimated: the exact counts were left out.", "정확한 경우의 수를 생략하고 구한 근삿값입니다."],
  score: ["Score", "점수"],
  scoreIs: ["Score under the rule for draws: {figure}.", "무승부 규칙을 반영한 점수는 {figure}입니다."],
  gap: ["Gap", "격차"],
  gapIs: ["The gap between the teams' chances is {figure}.", "두 팀의 승률 격차는 {figure}입니다."],
  mean: ["mean {mean}", "평균 {mean}"],
  moreFaces: ["… {highest} ({count} faces)", "… {highest} (눈 {count}가지)"],

  // Pick and balance
  take: ["Take", "가져갈 주사위"],
  pickProved: ["Proved best", "최선임을 증명했습니다"],
  hopeless: ["No pick can win", "어떤 조합으로도 이길 수 없습니다"],
  balanceProved: ["Proved fairest", "가장 공평함을 증명했습니다"],
  draftProved: ["Perfect play", "양쪽 모두 최선의 수"],
  notProved: ["Best found, not proved", "찾은 것 중 최선(증명하지 못함)"],
  headroom: ["No pick can score more than {points} percentage points above this one.",
             "어떤 조합도 이보다 {points}%p 넘게 앞설 수는 없습니다."],
  noHeadroom: ["No pick scores more; only the order of the others is open.",
               "이보다 점수가 높은 조합은 없고, 나머지의 순서만 확정하지 못했습니다."],
  taken: ["Take", "추천"],
  yours: ["Yours", "내 선택"],
  thePick: ["The pick", "고른 주사위"],
  theOthers: ["The rest", "나머지"],
  theOpponent: ["The opponent", "상대"],
  tryOwn: ["Click {count} of the dice to try a pick of your own.", "주사위 {count}개를 눌러 직접 골라 보세요."],
  tryOwnTeam: ["Click {count} of the players to try a team A of your own.", "선수 {count}명을 눌러 A팀을 직접 짜 보세요."],
  chooseMore: ["Choose {count} more.", "{count}개 더 고르세요."],
  chooseFewer: ["Put {count} back.", "{count}개를 빼 주세요."],
  startFromBest: ["Start from the answer", "답에서 시작하기"],
  clear: ["Clear", "지우기"],
  yourPick: ["Your pick", "내 선택"],
  same: ["As good as the answer.", "답과 똑같이 좋습니다."],
  tooClose: ["Too close to the answer to tell without exact counts.",
             "답과 차이가 너무 작아 정확한 경우의 수 없이는 가릴 수 없습니다."],
  worse: ["Behind the answer.", "답보다 뒤집니다."],
  better: ["Ahead of the answer.", "답보다 앞섭니다."],
  worseBy: ["{points} percentage points behind the answer.", "답보다 {points}%p 뒤집니다."],
  betterBy: ["{points} percentage points ahead of the answer.", "답보다 {points}%p 앞섭니다."],
  breaksRule: ["It breaks a rule: “{rule}”.", "규칙에 어긋납니다: ‘{rule}’"],
  lineUp: ["The line-up", "라인업"],
  meanHeading: ["Mean", "평균"],
  costIs: ["It costs {cost}.", "총비용은 {cost}입니다."],
  costOf: ["It costs {cost} of the budget of {budget}.", "예산 {budget} 중 비용은 {cost}입니다."],
  byHighestMean: ["Going by the highest means would score {theirs}, not {ours}. That brings in:",
                  "평균이 높은 순으로 고르면 {ours} 대신 {theirs}입니다. 그때 들어오는 선수:"],
  byLowestMean: ["Going by the lowest means would score {theirs}, not {ours}. That brings in:",
                 "평균이 낮은 순으로 고르면 {ours} 대신 {theirs}입니다. 그때 들어오는 선수:"],
  ranking: ["Ranking", "순위"],
  rankingGoesOn: ["The downloads hold all {count} picks.", "전체 {count}개 조합은 내려받은 파일에 있습니다."],

  // Teams
  team: ["Team {label}", "{label}팀"],
  expectedTotal: ["expected total {figure}", "예상 합계 {figure}"],
  expectedMean: ["expected average {figure}", "예상 평균 {figure}"],
  spread: ["Spread", "점수 차이"],
  spreadIs: ["The expected scores are at most {figure} apart.", "예상 점수의 최대 차이는 {figure}입니다."],
  largestGapIs: ["The largest gap between two teams' chances is {figure}.", "두 팀 사이의 가장 큰 승률 격차는 {figure}입니다."],
  snakeGives: ["Dealing in snake order gives {figure}.", "스네이크 순서로 나누면 {figure}입니다."],
  rolesSpread: ["Each role under “{column}” is spread evenly.", "‘{column}’ 열의 역할을 팀마다 고르게 나눴습니다."],
  pairs: ["Each pair of teams", "팀끼리의 맞대결"],
  leastEvenPair: ["The least even pair", "가장 기우는 맞대결"],
  forTheFirst: ["For the first team", "앞 팀 기준"],
  copyTeams: ["Copy the teams", "팀 명단 복사"],

  // Distributions and versus
  sums: ["How the sums fall", "합의 분포"],
  averages: ["How the averages fall", "평균의 분포"],
  sumsPicture: ["The distributions, overlaid", "분포를 겹쳐 그린 그래프"],
  tooLargeToDraw: ["These hands have too many sums to draw.", "나올 수 있는 합이 너무 많아 그래프를 생략했습니다."],
  range: ["{from} to {to}", "{from}~{to}"],
  against: ["against", "대"],

  // Odds
  theHand: ["Hand", "패"],
  deviation: ["Deviation", "표준편차"],
  sumRange: ["Range", "범위"],
  exactly: ["Exactly", "정확히"],
  atLeast: ["At least", "이상"],
  sumIs: ["Sum", "합"],
  sumIsAtLeast: ["At least", "이 값 이상"],

  // Draft
  first: ["First", "선공"],
  second: ["Second", "후공"],
  firstAdvantage: ["Going first is better", "먼저 고르는 쪽이 유리합니다"],
  secondAdvantage: ["Going second is better", "나중에 고르는 쪽이 유리합니다"],
  noneAdvantage: ["Neither side is better off", "어느 쪽도 유리하지 않습니다"],
  unknownAdvantage: ["Stopped before it was clear who is better off", "어느 쪽이 유리한지 가리기 전에 중단했습니다"],
  moves: ["The moves, in order", "고르는 차례"],
  openings: ["What each first move is worth", "첫 수에 따른 결과"],
  openingsHint: ["The first player's chances if both sides play perfectly from there.",
                 "그 뒤로 양쪽 모두 최선을 다할 때 선공의 승·무·패 확률입니다."],
  firstMove: ["First move", "첫 수"],

  // Matrix
  noCycles: ["No cycles", "물고 물리는 관계가 없습니다"],
  oneCycle: ["These dice form a cycle", "물고 물리는 관계가 있습니다"],
  manyCycles: ["These dice form {count} separate cycles", "물고 물리는 관계가 {count}묶음 있습니다"],
  cycleHint: ["Each die beats the one that its arrow points at.", "각 주사위는 화살표가 가리키는 주사위를 이깁니다."],
  alsoInCycles: ["Also in cycles with them:", "이들과 함께 물고 물리는 주사위:"],
  noCyclesHint: ["No chain of wins leads back to where it started.", "이기는 관계를 따라가도 제자리로 돌아오지 않습니다."],
  heatMap: ["The row's chance to beat the column", "행 주사위가 열 주사위를 이길 확률"],
  rowWins: ["▲ The row is ahead", "▲ 행이 우세"],
  columnWins: ["▼ The column is ahead", "▼ 열이 우세"],
  pointHint: ["Point at a cell, or use the arrow keys.", "칸을 가리키거나 방향키로 움직여 보세요."],
  cell: ["{row} against {column}: win {win}, draw {draw}, loss {loss}",
         "{row} 대 {column}: 승리 {win}, 무승부 {draw}, 패배 {loss}"],
} as const satisfies Record<string, readonly [english: string, korean: string]>;

type Catalogue = typeof catalogue;
export type Key = keyof Catalogue;

type Slots<Pattern> = Pattern extends `${string}{${infer Name}}${infer Rest}`
  ? Exclude<Name, `${string}:${string}`> | Slots<Rest>
  : never;

type Values<K extends Key> = [Slots<Catalogue[K][number]>] extends [never]
  ? []
  : [Record<Slots<Catalogue[K][number]>, string | number>];

/** The keys of phrases that take no values. */
export type Word = { [K in Key]: Values<K> extends [] ? K : never }[Key];

export type Say = <K extends Key>(key: K, ...values: Values<K>) => string;

function speaker(language: Language): Say {
  const numbers = new Intl.NumberFormat(language);
  const written = (value: string | number = "") =>
    typeof value === "number" ? numbers.format(value) : value;
  return (key: Key, values: Record<string, string | number> = {}) =>
    catalogue[key][language === "en" ? 0 : 1].replace(
      /\{(\w+)(?::(\w+)\|(\w+))?\}/g,
      (_, name: string, one?: string, many?: string) =>
        (String(values[name]) === "1" ? one : many) ?? written(values[name]),
    );
}

export const speakers: Record<Language, Say> = { en: speaker("en"), ko: speaker("ko") };
