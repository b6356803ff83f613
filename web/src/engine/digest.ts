// From the library's JSON to findings, in the worker: the page gets no more than it can draw.
import { estimate, ratio } from "../model/chance";
import type * as Found from "../model/findings";
import type { Question } from "../model/setup";
import type { Remedy } from "./protocol";

const mostFaces = 12;
const mostRanked = 1000;

type ByOutcome<T> = Record<Found.Outcome, T>;
type Counts<T> = Record<"wins" | "draws" | "losses" | "total", T>;

type OutcomesJson = (Counts<string> | Counts<null>) & {
  chance: ByOutcome<number>;
  /** Given where a chance is too small for a double. */
  log10_chance?: ByOutcome<number | null>;
};
type SplitJson = OutcomesJson & { pick: number[]; rest: number[] };
type RankingJson = SplitJson & {
  proved: boolean;
  ranking?: SplitJson[];
  headroom?: number;
  stopped_by?: Found.SplitFindings["ending"];
};
type VersusJson = OutcomesJson &
  Pick<Found.VersusFindings, "hands"> & { distribution: Found.Bin[] | null };
type DraftJson = SplitJson &
  Pick<Found.DraftFindings, "moves" | "advantage" | "proved"> & {
    openings: (OutcomesJson & { die: number })[];
  };
type MatrixJson = Counts<string[][]> & { cycles: number[][] };

interface ExplainJson {
  walk: Record<"pick" | "rest", number[]> & {
    sum: number;
    histogram: { sum: number; own: string; rival: string }[] | null;
  };
  methods: Found.MethodCost[];
}

interface NoteJson {
  code: string;
  message: string;
  remedies?: Remedy[];
}

interface ShowJson {
  dice: (Found.HandSummary & { name: string | null; faces: number[]; weights: number[] })[];
}

function byOutcome<T>(make: (outcome: Found.Outcome) => T): ByOutcome<T> {
  return { win: make("win"), draw: make("draw"), loss: make("loss") };
}

const countKeys = { win: "wins", draw: "draws", loss: "losses" } as const;

function outcomesOf(json: OutcomesJson): Found.Outcomes {
  if (json.total === null) {
    const log10 = (name: Found.Outcome) => json.log10_chance?.[name] ?? undefined;
    return { counts: null, chances: byOutcome((name) => estimate(json.chance[name], log10(name))) };
  }
  const counts = {
    ...byOutcome((name) => BigInt(json[countKeys[name]])),
    total: BigInt(json.total),
  };
  return { counts, chances: byOutcome((name) => ratio(counts[name], counts.total)) };
}

function splitOf(json: SplitJson): Found.Split {
  return { pick: json.pick, rest: json.rest, outcomes: outcomesOf(json) };
}

function rankingOf(question: "pick" | "balance", json: RankingJson): Found.SplitFindings {
  const { proved, headroom, stopped_by: ending, ranking: all = [] } = json;
  const ranking = all.slice(0, mostRanked).map(splitOf);
  return { question, best: splitOf(json), ranking, ranked: all.length, proved, headroom, ending };
}

function versusOf(json: VersusJson): Found.VersusFindings {
  const { hands, distribution: bins } = json;
  return { question: "versus", outcomes: outcomesOf(json), hands, bins };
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
  return { question: "matrix", size: json.total.length, chances, verdicts, cycles: json.cycles };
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
    case "balance":
      return rankingOf(question, json as RankingJson);
    case "versus":
      return versusOf(json as VersusJson);
    case "draft":
      return draftOf(json as DraftJson);
    case "matrix":
      return matrixOf(json as MatrixJson);
    case "explain":
      return lessonOf(json as ExplainJson);
  }
}

/** The page says in its own way that an answer is not proved. */
export function digestNotes(json: unknown): NoteJson[] {
  return (json as { notes: NoteJson[] }).notes.filter(({ code }) => code !== "not-proved");
}

export function digestDice(json: unknown): Found.Die[] {
  return (json as ShowJson).dice.map(({ name, faces, weights, mean, range }) => ({
    name,
    faces: faces.slice(0, mostFaces).map((value, at) => ({ value, weight: weights[at] ?? 1 })),
    faceCount: faces.length,
    highest: range[1],
    mean,
  }));
}
