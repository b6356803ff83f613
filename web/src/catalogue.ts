// Every word that the page says, in English and Korean. The library words its own errors.
// {name} stands for a value, and the type checker makes callers supply each one.
import { learnersWords } from "./catalogue-learners";

export const languages = ["en", "ko"] as const;
export type Language = (typeof languages)[number];

// prettier-ignore
const catalogue = {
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
  balance: ["Balance", "팀 나누기"],
  draft: ["Draft", "드래프트"],
  matrix: ["Matrix", "상성표"],
  pickAsks: ["Which dice should I take? Both sides roll, and the larger sum wins.",
             "어떤 주사위를 가져가야 할까요? 양쪽이 주사위를 굴려 합이 큰 쪽이 이깁니다."],
  versusAsks: ["How do these two hands compare?", "두 패가 맞붙으면 어느 쪽이 유리할까요?"],
  balanceAsks: ["Which split into two teams is fairest?", "두 팀으로 어떻게 나눠야 가장 공평할까요?"],
  draftAsks: ["Taking dice in turns, what is perfect play? Is going first better?",
              "번갈아 가져갈 때 최선의 수는 무엇일까요? 먼저 고르는 쪽이 유리할까요?"],
  matrixAsks: ["Which die beats which? Where are the cycles?",
               "어느 주사위가 어느 주사위를 이길까요? 물고 물리는 관계가 있을까요?"],

  // The input
  dice: ["Dice", "주사위"],
  namedDice: ["Dice to use by name or #number (optional)", "이름이나 #번호로 쓸 주사위(선택)"],
  diceHint: ["An array, a die a line, d6 notation or a table. You can drop a CSV file here.",
             "배열, 한 줄에 하나씩, d6 표기, 표를 모두 읽습니다. CSV 파일을 끌어다 놓아도 됩니다."],
  hand: ["Your hand", "내 패"],
  rival: ["Their hand", "상대 패"],
  openFile: ["Open a file", "파일 열기"],
  dropHere: ["Drop the file to open it", "파일을 놓으면 엽니다"],
  examples: ["Examples", "예제"],
  exampleJudge1: ["The judge's example 1", "문제의 입출력 예 1"],
  exampleJudge2: ["The judge's example 2", "문제의 입출력 예 2"],
  exampleJudge3: ["The judge's example 3", "문제의 입출력 예 3"],
  exampleTarget: ["Four players to beat 700", "700점을 넘길 선수 네 명"],
  exampleHands: ["3d6 against d20", "3d6 대 d20"],
  exampleLeague: ["Fair teams from scores", "점수표로 공평하게 팀 나누기"],
  exampleDraft: ["Efron's dice: a draft", "에프론의 주사위: 드래프트"],
  exampleEfron: ["Efron's dice: a cycle", "에프론의 주사위: 상성"],
  exampleGrime: ["Grime's three dice, two of each", "그라임의 주사위 3종, 두 개씩"],
  exampleGrimeFive: ["Grime's five dice", "그라임의 주사위 5종"],

  // Options, by the command's names, and their values
  gameOptions: ["Rules", "규칙"],
  readingOptions: ["How to read a table", "표 읽는 방법"],
  searchOptions: ["Search", "탐색 설정"],
  "--take": ["Dice to take", "가져갈 개수"],
  "--against": ["Fixed opponent", "고정된 상대"],
  "--draws": ["A draw counts as", "비기면"],
  "--top": ["Picks to rank", "표시할 순위 수"],
  "--with": ["Must take", "꼭 넣을 주사위"],
  "--without": ["Must leave", "뺄 주사위"],
  "--score": ["Compare teams by", "팀 비교 기준"],
  "--order": ["Order of turns", "고르는 순서"],
  "--copies": ["Dice a side", "한쪽이 굴릴 개수"],
  "--input": ["Format", "입력 형식"],
  "--header": ["Header row", "머리글 행"],
  "--dice-in": ["Dice are in", "주사위 배치"],
  "--skip": ["Labels to skip", "건너뛸 행·열"],
  "--decimal": ["Decimal mark", "소수점 기호"],
  "--faces": ["Columns of scores", "점수가 있는 열"],
  "--name": ["Column of names", "이름이 있는 열"],
  "--min-faces": ["Fewest scores", "최소 점수 개수"],
  "--handicap": ["Column of handicaps", "핸디캡이 있는 열"],
  "--method": ["Method", "풀이 방법"],
  "--counts": ["Exact counts", "정확한 경우의 수"],
  "--tolerance": ["Fair enough at", "허용 격차"],
  "--time-limit": ["Time limit (s)", "제한 시간(초)"],
  automatic: ["automatic", "자동"],
  half: ["half", "절반"],
  theRest: ["the rest; or 2d6+3", "나머지 (예: 2d6+3)"],
  numbersOrNames: ["numbers or names", "번호나 이름"],
  skipHint: ["Total, Team", "합계, 소속"],
  orderHint: ["alternate, snake, ABBA…", "alternate, snake, ABBA…"],
  drawsLose: ["a loss", "패배로 계산"],
  drawsWin: ["a win", "승리로 계산"],
  drawsHalf: ["half a win", "0.5승으로 계산"],
  drawsReroll: ["a reroll", "다시 굴리기"],
  scoreSum: ["sum", "합계"],
  scoreMean: ["average", "평균"],
  inputLines: ["a die a line", "한 줄에 하나"],
  headerYes: ["yes", "있음"],
  headerNo: ["no", "없음"],
  inRows: ["rows", "행마다 하나"],
  inColumns: ["columns", "열마다 하나"],
  inRecords: ["name, score records", "이름, 점수 기록"],
  inWeights: ["weights under faces", "눈 아래에 가중치"],
  decimalPoint: ["point", "마침표"],
  decimalComma: ["comma", "쉼표"],
  none: ["none", "없음"],
  countsAlways: ["always", "항상 계산"],
  countsNever: ["never", "생략"],

  // Trouble
  goToPlace: ["Line {line}, column {column}", "{line}행 {column}열"],
  remedy: ["Set “{option}” to {value}", "‘{option}’ 값을 바꾸기: {value}"],
  guessed: ["The file was read as {encoding}, which is a guess. If its text looks wrong, save it as UTF-8 and open it again.",
            "파일의 인코딩을 추측해서 읽었습니다({encoding}). 글자가 깨져 보이면 UTF-8로 저장한 뒤 다시 열어 주세요."],
  lastAnswer: ["The input has an error, so this is still the last answer.",
               "입력에 오류가 있어 직전의 답을 보여 주고 있습니다."],
  noAnswer: ["The answer will appear here.", "답은 여기에 표시됩니다."],
  tooLong: ["That is more text than the page takes. The dicepick command reads larger inputs.",
            "이 페이지에서 다루기에는 입력이 너무 깁니다. 더 큰 입력은 dicepick 명령으로 읽을 수 있습니다."],
  notText: ["That file is not text in UTF-8, UTF-16, CP949 or Windows-1252. Save a spreadsheet as CSV first.",
            "UTF-8, UTF-16, CP949, Windows-1252 텍스트 파일이 아닙니다. 엑셀 파일은 먼저 CSV로 저장해 주세요."],
  linkBroken: ["This link is damaged or cut short, so its dice could not be loaded.",
               "링크가 손상되었거나 중간에 잘려서 주사위를 불러오지 못했습니다."],
  linkNewer: ["This link was made by another version of the page, so its dice could not be loaded.",
              "다른 버전의 페이지에서 만든 링크라서 주사위를 불러오지 못했습니다."],
  crashed: ["The work broke off, most likely for want of memory. Try fewer dice, or the dicepick command.",
            "계산이 도중에 멈췄습니다. 메모리가 부족했을 수 있으니 주사위를 줄이거나 dicepick 명령을 써 보세요."],
  stopped: ["Stopped before there was an answer.", "답을 구하기 전에 중단했습니다."],
  unloaded: ["The solver could not be loaded. The page must come from a web server, in a current browser.",
             "계산 모듈을 불러오지 못했습니다. 웹 서버에 올린 페이지를 최신 브라우저로 열어 주세요."],
  working: ["Working… {seconds} s", "계산 중… {seconds}초"],
  stop: ["Stop", "중단"],
  tryAgain: ["Try again", "다시 계산"],

  // Answers
  answer: ["Answer", "답"],
  download: ["Download {format}", "{format} 내려받기"],
  showMore: ["Show more ({count} left)", "더 보기({count}개 남음)"],
  andMore: ["and {count} more", "외 {count}개"],
  win: ["Win", "승리"],
  draw: ["Draw", "무승부"],
  loss: ["Loss", "패배"],
  teamWin: ["A wins", "A팀 승리"],
  teamLoss: ["B wins", "B팀 승리"],
  firstWin: ["First wins", "선공 승리"],
  secondWin: ["Second wins", "후공 승리"],
  outOf: ["Counted exactly, out of {total} outcomes.", "전체 {total}가지 경우를 정확히 센 값입니다."],
  estimated: ["Estimated: the exact counts were left out.", "정확한 경우의 수를 생략하고 구한 근삿값입니다."],
  score: ["Score", "점수"],
  scoreIs: ["Score under the rule for draws: {figure}.", "무승부 규칙을 반영한 점수는 {figure}입니다."],
  gap: ["Gap", "격차"],
  gapIs: ["The gap between the teams' chances is {figure}.", "두 팀의 승률 격차는 {figure}입니다."],
  mean: ["mean {mean}", "평균 {mean}"],
  moreFaces: ["… {highest} ({count} faces)", "… {highest} (눈 {count}가지)"],

  // Pick and balance
  take: ["Take", "가져갈 주사위"],
  teamA: ["Team A", "A팀"],
  teamB: ["Team B", "B팀"],
  pickProved: ["Proved best", "최선임을 증명했습니다"],
  balanceProved: ["Proved fairest", "가장 공평함을 증명했습니다"],
  draftProved: ["Perfect play", "양쪽 모두 최선의 수"],
  notProved: ["Best found, not proved", "찾은 것 중 최선(증명하지 못함)"],
  headroom: ["No pick can score more than {points} percentage points above this one.",
             "어떤 조합도 이보다 {points}%p 넘게 앞설 수는 없습니다."],
  noHeadroom: ["No pick scores more; only the order of the others is open.",
               "이보다 점수가 높은 조합은 없고, 나머지의 순서만 확정하지 못했습니다."],
  toleranceEnding: ["The search stopped once the gap was small enough. Under Search, lower “Fair enough at” to go on.",
                    "격차가 충분히 작아 탐색을 멈췄습니다. 탐색 설정에서 허용 격차를 줄이면 더 찾아봅니다."],
  effortEnding: ["There are too many splits to try them all. Under Search, set “Fair enough at” to 0 to look longer.",
                 "나누는 방법이 너무 많아 모두 살펴보지는 못했습니다. 탐색 설정에서 허용 격차를 0으로 하면 더 오래 찾아봅니다."],
  timeEnding: ["The search was stopped before its end.", "탐색을 끝까지 하기 전에 멈췄습니다."],
  taken: ["Take", "추천"],
  yours: ["Yours", "내 선택"],
  thePick: ["The pick", "고른 주사위"],
  theOthers: ["The rest", "나머지"],
  theOpponent: ["The opponent", "상대"],
  tryOwn: ["Click {count} of the dice to try a pick of your own.", "주사위 {count}개를 눌러 직접 골라 보세요."],
  chooseMore: ["Choose {count} more.", "{count}개 더 고르세요."],
  chooseFewer: ["Put {count} back.", "{count}개를 빼 주세요."],
  startFromBest: ["Start from the answer", "답에서 시작하기"],
  clear: ["Clear", "지우기"],
  yourPick: ["Your pick", "내 선택"],
  same: ["As good as the answer.", "답과 똑같이 좋습니다."],
  sameEstimate: ["Too close to the answer to tell without exact counts.",
                 "답과 차이가 너무 작아 정확한 경우의 수 없이는 가릴 수 없습니다."],
  worse: ["{points} percentage points behind the answer.", "답보다 {points}%p 뒤집니다."],
  better: ["{points} percentage points ahead of the answer.", "답보다 {points}%p 앞섭니다."],
  ranking: ["Ranking", "순위"],
  rankingGoesOn: ["The downloads hold all {count} picks.", "전체 {count}개 조합은 내려받은 파일에 있습니다."],

  // Distributions and versus
  sums: ["How the sums fall", "합의 분포"],
  averages: ["How the averages fall", "평균의 분포"],
  sumsPicture: ["Both sides' distributions, overlaid", "양쪽의 분포를 겹쳐 그린 그래프"],
  tooLargeToDraw: ["These hands have too many sums to draw.", "나올 수 있는 합이 너무 많아 그래프를 생략했습니다."],
  range: ["{from} to {to}", "{from}~{to}"],
  against: ["against", "대"],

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
  ? Name | Slots<Rest>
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
    catalogue[key][language === "en" ? 0 : 1].replace(/\{(\w+)\}/g, (_, name: string) =>
      written(values[name]),
    );
}

export const speakers: Record<Language, Say> = { en: speaker("en"), ko: speaker("ko") };
