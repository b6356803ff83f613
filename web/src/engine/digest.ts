// From the library's JSON to findings, in the worker: the page gets no more than it can draw.
import { chanceOfSums, estimate, ratio, type Chance } from "../model/chance";
import type * as Found from "../model/findings";
import type { Question } from "../model/setup";

const mostFaces = 12;
const mostRanked = 1000;
const longestNotation = 24;

type ByOutcome<T> = Record<Found.Outcome, T>;
type Counts<T> = Record<"wins" | "draws" | "losses" | "total", T>;

type OutcomesJson = (Counts<string> | Counts<null>) & {
  chance: ByOutcome<number>;
  /** Given where a chance is too small for a double. */
  log10_chance?: ByOutcome<number | null>;
  score: number;
  gap?: number;
};
type SplitJson = OutcomesJson & { pick: number[]; rest: number[]; cost?: number };
type RankedJson<Result> = Result & { proved: boolean; ranking?: Result[] };
type PickJson = RankedJson<SplitJson> & {
  headroom?: number;
  by_mean: Found.PickFindings["byMean"] | null;
};
type DivisionJson = SplitJson & { teams: number[][]; expected: number[]; spread: number };
type TeamsJson = RankedJson<DivisionJson> &
  Pick<Found.TeamsFindings, "snake"> & { pairs: (OutcomesJson & { teams: number[] })[] };
type VersusJson = OutcomesJson &
  Pick<Found.VersusFindings, "hands"> & { distribution: Found.Bin[] | null };
type DraftJson = SplitJson &
  Pick<Found.DraftFindings, "moves" | "advantage" | "proved"> & {
    openings: (OutcomesJson & { die: number })[];
  };
type MatrixJson = Counts<string[][]> & Record<"groups" | "cycles", number[][]>;

interface ExplainJson {
  walk: Record<"pick" | "rest", number[]> & {
    sum: number;
    histogram: { sum: number; own: string; rival: string }[] | null;
  };
  methods: Found.MethodCost[];
}

interface OddsJson {
  hands: Found.OddsFindings["hands"];
  distribution: (Record<"low" | "high", number> & Record<"chances" | "at_least", number[]>)[];
}

interface ShowJson {
  labels?: (string | null)[];
  dice: (Found.HandSummary &
    Pick<Found.Die, "name" | "cost" | "role" | "group"> &
    Record<"faces" | "weights", number[]>)[];
}

function byOutcome<T>(make: (outcome: Found.Outcome) => T): ByOutcome<T> {
  return { win: make("win"), draw: make("draw"), loss: make("loss") };
}

const countKeys = { win: "wins", draw: "draws", loss: "losses" } as const;

/** A score or gap of 0 or 1 is certain, unless some outcome is rare enough to be rounded away. */
function meritOf(json: OutcomesJson, chances: ByOutcome<Chance>): Chance {
  const value = json.gap ?? json.score;
  const isPlain = (chance: Chance) => chance.settled || chance.value > 4 * Number.EPSILON;
  const isExact = json.total !== null && Object.values(chances).every(isPlain);
  const isEven = json.total !== null && json.gap === 0; // a gap is rounded up
  return { ...estimate(value), settled: isEven || (isExact && (value === 0 || value === 1)) };
}

function outcomesOf(json: OutcomesJson): Found.Outcomes {
  const log10 = (name: Found.Outcome) => json.log10_chance?.[name] ?? undefined;
  const counts =
    json.total === null
      ? null
      : { ...byOutcome((name) => BigInt(json[countKeys[name]])), total: BigInt(json.total) };
  const chances = byOutcome((name) =>
    counts ? ratio(counts[name], counts.total) : estimate(json.chance[name], log10(name)),
  );
  return { counts, chances, merit: meritOf(json, chances) };
}

function splitOf(json: SplitJson): Found.Split {
  return { pick: json.pick, rest: json.rest, outcomes: outcomesOf(json), cost: json.cost };
}

function rankedOf<Json, Result>(
  json: RankedJson<Json>,
  resultOf: (json: Json) => Result,
): Found.Ranked<Result> {
  const { proved, ranking: all = [] } = json;
  const ranking = all.slice(0, mostRanked).map(resultOf);
  return { best: resultOf(json), ranking, ranked: all.length, proved };
}

function pickOf(json: PickJson): Found.PickFindings {
  const { headroom, by_mean: byMean } = json;
  return { question: "pick", ...rankedOf(json, splitOf), headroom, byMean: byMean ?? undefined };
}

function divisionOf(json: DivisionJson): Found.Division {
  const teams = json.teams.map((members, at) => ({ members, expected: json.expected[at] ?? NaN }));
  // The library lists first the team of die 1, which may be team B.
  if (teams.length === 2 && json.pick[0] !== 1) teams.reverse();
  return { ...splitOf(json), teams, spread: json.spread };
}

function teamsOf(json: TeamsJson): Found.TeamsFindings {
  const pairs = json.pairs.map((pair) => ({
    teams: pair.teams.map((place) => place - 1),
    outcomes: outcomesOf(pair),
  }));
  return { question: "balance", ...rankedOf(json, divisionOf), pairs, snake: json.snake };
}

function versusOf(json: VersusJson): Found.VersusFindings {
  const { hands, distribution: bins } = json;
  return { question: "versus", outcomes: outcomesOf(json), hands, bins };
}

function oddsOf(json: OddsJson): Found.OddsFindings {
  const hands = json.hands.map(({ hand, mean, deviation, range }) => ({
    hand,
    mean,
    deviation,
    range,
  }));
  const bins = json.distribution.map(({ low, high, chances, at_least: atLeast }) => {
    const upTo = (end: number, values: number[]) =>
      hands.map(({ range }, at) => chanceOfSums(values[at] ?? 0, low, end, range));
    return { low, high, exactly: upTo(high, chances), atLeast: upTo(Infinity, atLeast) };
  });
  return { question: "odds", hands, bins };
}

function draftOf(json: DraftJson): Found.DraftFindings {
  const { moves, advantage, proved } = json;
  const openings = json.openings.map((line) => ({ die: line.die, outcomes: outcomesOf(line) }));
  return { question: "draft", result: splitOf(json), moves, advantage, openings, proved };
}

/** A double that is 0 or 1 only if the share is. */
function share(part: bigint, whole: bigint): number {
  if (whole <= Number.MAX_SAFE_INTEGER) return Number(part) / Number(whole);
  const { value, log10, settled } = ratio(part, whole);
  if (settled) return value;
  return value > 0.5
    ? Math.min(value, 1 - Number.EPSILON)
    : Math.max(10 ** log10, Number.MIN_VALUE);
}

function matrixOf(json: MatrixJson): Found.MatrixFindings {
  const cells = (rows: string[][]) => rows.flat().map(BigInt);
  const [counts, totals] = [byOutcome((name) => cells(json[countKeys[name]])), cells(json.total)];
  const chances = byOutcome((name) =>
    Float64Array.from(counts[name], (count, cell) => share(count, totals[cell] ?? 0n)),
  );
  const verdicts = Int8Array.from(counts.win, (wins, cell) =>
    Math.sign(Number(wins - (counts.loss[cell] ?? 0n))),
  );
  const groups = json.groups.map((members, at) => ({ members, cycle: json.cycles[at] ?? [] }));
  return { question: "matrix", size: json.total.length, chances, verdicts, groups };
}

function lessonOf({ walk, methods }: ExplainJson): Found.LessonFindings {
  let below = 0n;
  const rows = walk.histogram?.map(({ sum, own, rival }) => {
    const row = { sum, own: BigInt(own), rival: BigInt(rival), below };
    below += row.rival;
    return row;
  });
  const { pick, rest, sum: median } = walk;
  return { question: "explain", pick, rest, rows: rows ?? null, median, methods };
}

export function digestAnswer(question: Question, json: unknown): Found.Findings {
  switch (question) {
    case "pick":
      return pickOf(json as PickJson);
    case "balance":
      return teamsOf(json as TeamsJson);
    case "versus":
      return versusOf(json as VersusJson);
    case "odds":
      return oddsOf(json as OddsJson);
    case "draft":
      return draftOf(json as DraftJson);
    case "matrix":
      return matrixOf(json as MatrixJson);
    case "explain":
      return lessonOf(json as ExplainJson);
  }
}

export function digestDice(json: unknown): Found.Die[] {
  const { dice, labels = [] } = json as ShowJson;
  const notations = labels.map((label) =>
    label && label.length <= longestNotation ? label : null,
  );
  return dice.map(({ name, faces, weights, range, ...plain }, index) => ({
    ...plain,
    name: name ?? notations[index] ?? null,
    sides: weights.reduce((sum, weight) => sum + weight, 0),
    faces: faces.slice(0, mostFaces).map((value, at) => ({ value, weight: weights[at] ?? 1 })),
    faceCount: faces.length,
    highest: range[1],
  }));
}
