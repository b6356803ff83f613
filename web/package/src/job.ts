// One question, from JavaScript's values to its answer. This runs in the worker.
import { DicepickError, type Note } from "./errors";
import type { Exports, Pointer } from "./exports";
import { Session, type PoolQuestion, type ProblemJson } from "./session";
import { argumentOf, optionsOf, type Table } from "./table";
import { dieOf, handOf, isRecord, itemsOf, optionText, textOf, wrongType } from "./values";
import { noteOf } from "./wording";

export interface Job {
  question: PoolQuestion | "versus" | "odds" | "gen";
  /** The pool or the hands, each under the name that an error gives it. */
  given: Record<string, unknown>;
  options: Record<string, unknown>;
}

const countKeys = /^(wins|draws|losses|total|ways|weights|beats|own|rival)$/;

function asCounts(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asCounts);
  return typeof value === "string" ? BigInt(value) : value;
}

/** Weights are the one count that the JSON has as bare numbers, which JSON.parse would round. */
function withQuotedWeights(json: string): string {
  return json.replace(/"weights":\[[\d,]*\]/g, (list) => list.replace(/\d+/g, '"$&"'));
}

/** Names the place of a line and a column of what the library was given. Either may be 0. */
type Locate = (line: number, column: number) => string;

class Asker extends Session {
  private locate: Locate = () => "";
  private readonly notes: Note[] = [];

  constructor(
    c: Exports,
    private readonly table: Table,
    private readonly job: Job,
  ) {
    super(c);
  }

  run(): unknown {
    const { question, given, options } = this.job;
    this.setOptions();
    if (question === "gen") return this.cases();
    const isOfHands = question === "versus" || question === "odds";
    const pool = isOfHands ? 0 : this.read(given.pool, "pool");
    if (options.dice !== undefined) this.read(options.dice, "dice");
    const answer = isOfHands ? this.askOfGivenHands(question) : this.ask(question, pool);
    const json = new TextDecoder().decode(this.render(answer, "json"));
    return JSON.parse(withQuotedWeights(json), (key, value: unknown) => {
      if (key !== "notes") return countKeys.test(key) ? asCounts(value) : value;
      return [...this.notes, ...(value as ProblemJson[]).map((note) => noteOf(this.table, note))];
    });
  }

  /** The language goes first, so that the others fail in it. */
  private setOptions(): void {
    const { question, options } = this.job;
    const known = optionsOf(this.table, question);
    for (const [argument, value] of Object.entries({ lang: undefined, ...options })) {
      const option = known.get(argument);
      if (!option && argument in options) throw this.foreign(argument);
      if (!option || option.section === "own" || (value as unknown) === undefined) continue;
      const text = optionText(option, value, argument);
      if (text || !itemsOf(value) || option.section === "columns")
        this.set({ [option.name]: text });
    }
    if (options.top !== undefined && options.all)
      throw new TypeError("give `top` or `all`, not both");
  }

  private foreign(argument: string): TypeError {
    const refusal = `${this.job.question}() has no option '${argument}'`;
    const meant = argumentOf(argument.replaceAll("_", "-"));
    const option = this.table.get(meant);
    if (!option || option.section === "output") return new TypeError(refusal);
    if (meant !== argument) return new TypeError(`${refusal}; did you mean '${meant}'?`);
    const takers = option.questions.filter((name) => name !== "check").map((name) => `${name}()`);
    return new TypeError(`${refusal}; it is for ${takers.join(", ")}`);
  }

  private cases(): unknown[] {
    const { count, family = "" } = this.job.options;
    const most = this.caseCount(textOf(family, "family"));
    const wanted = typeof count === "bigint" ? Number(count) : (count ?? (most || 1));
    if (typeof wanted !== "number" || !Number.isInteger(wanted) || wanted < 1)
      throw wrongType("count", count, "a whole number from 1");
    return Array.from({ length: Math.min(wanted, most || wanted) }, (_, at) => this.generate(at));
  }

  private askOfGivenHands(question: "versus" | "odds"): Pointer {
    const entries = Object.entries(this.job.given);
    this.locate = (line) => entries[line - 1]?.[0] ?? "";
    return this.askOfHands(
      question,
      entries.map(([place, hand]) => handOf(hand, place)),
    );
  }

  private read(pool: unknown, place: string): Pointer {
    if (typeof pool === "string" || pool instanceof Uint8Array) {
      this.locate = (line, column) => (line ? `${place}, line ${line}:${column}` : place);
      return this.readPool(typeof pool === "string" ? pool : this.decode(pool, place)).pool;
    }
    const items = itemsOf(pool);
    if (items?.some(isRecord)) return this.readRows(items, place);
    const named = pool instanceof Map ? [...pool] : isRecord(pool) ? Object.entries(pool) : null;
    const entries = items ? [...items.entries()] : (named as [unknown, unknown][] | null);
    if (!entries) throw wrongType(place, pool, "dice, rows, text or a file's bytes");
    const places = entries.map(([key]) => `${place}[${JSON.stringify(key)}]`);
    const dice = entries.map(([key, die], at) =>
      dieOf(die, places[at] ?? place, items ? undefined : textOf(key, place)),
    );
    this.locate = (line, column) =>
      (places[line - 1] ?? place) + (column && dice[line - 1]?.faces ? `[${column - 1}]` : "");
    return this.readPool(dice).pool;
  }

  /** As JSON with a line for each, so that an error's line names the row. */
  private readRows(rows: unknown[], place: string): Pointer {
    const lines = rows.map((row, at) => {
      if (!isRecord(row)) throw wrongType(`${place}[${at}]`, row, "an object, like the other rows");
      return JSON.stringify(row, (key, cell: unknown) => {
        if (cell instanceof Map || cell instanceof Set || cell === Infinity || cell === -Infinity)
          throw wrongType(`${place}[${at}].${key}`, cell, "text, a finite number or an array");
        return typeof cell === "bigint" ? Number(cell) : (itemsOf(cell) ?? cell ?? null);
      });
    });
    this.locate = (line) => (line ? `${place}[${line - 1}]` : place);
    return this.readPool(`[${lines.join(",\n")}]`).pool;
  }

  private decode(bytes: Uint8Array, place: string): string {
    const { encoding: told } = this.job.options;
    const guess = told === undefined ? this.guessEncoding(new Uint8Array(bytes)) : null;
    const encoding = guess?.encoding ?? textOf(told, "encoding");
    if (guess?.isDoubtful) {
      const message = `${place} was taken to be ${encoding}; if its names look wrong, give \`encoding\``;
      this.notes.push({ code: "guessed-encoding", message, remedies: [] });
    }
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      const message = `${place} cannot be read as ${encoding}; give its \`encoding\``;
      throw new DicepickError({ code: "bad-encoding", message, remedies: [] });
    }
  }

  protected refusal(error: Pointer, given?: string): DicepickError {
    const problem = this.errorJson(error);
    const note = noteOf(this.table, problem);
    const isOfInput = given === "dice" || given === "hands";
    const place = problem.source
      ? argumentOf(problem.source.replace("--", ""))
      : isOfInput && this.locate(problem.line ?? 0, problem.column ?? 0);
    return new DicepickError({
      ...note,
      message: place ? `${place}: ${note.message}` : note.message,
    });
  }
}

/** After any other exception the library is past use, freeing included. */
export function isRefusal(error: unknown): error is DicepickError | TypeError {
  return error instanceof DicepickError || error instanceof TypeError;
}

export function runJob(library: Exports, table: Table, job: Job): unknown {
  const asker = new Asker(library, table, job);
  try {
    const answer = asker.run();
    asker.close();
    return answer;
  } catch (error) {
    if (isRefusal(error)) asker.close();
    throw error;
  }
}
