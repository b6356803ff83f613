// One job's calls into the library, with text for pointers and exceptions for statuses.
import type { Language } from "../catalogue";
import type { Comparison } from "../model/findings";
import type { Field, Options, Question } from "../model/setup";
import type { Table } from "../model/table";
import type { Exports, Pointer } from "./module";
import type { Problem, Remark, Remedy } from "./protocol";

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Pool {
  pool: Pointer;
  size: number;
}

interface ErrorJson {
  error: { line: number | null; column: number | null; source?: string };
}

/** In the order of dicepick_verdict. */
const verdicts = ["worse", "same", "better", "tooClose"] as const;

const pointerBytes = 4;

/** An error of the library's own. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message.en);
  }
}

export function parseJson(bytes: Bytes): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}

export class Session {
  private readonly cleanUps: (() => void)[] = [];
  protected readonly options: Pointer;
  /** Where calls store their results and their errors. */
  protected readonly result: Pointer;
  protected readonly error: Pointer;

  constructor(protected readonly c: Exports) {
    this.options = this.own(c.dicepick_options_new(), c.dicepick_options_free);
    this.result = this.own(c.malloc(8), c.free);
    this.error = this.own(c.malloc(4), c.free);
    c.watch_progress(this.options);
  }

  /** Frees everything that the session made. */
  close(): void {
    for (const cleanUp of this.cleanUps) cleanUp();
  }

  set(options: Options | Record<string, string>): void {
    for (const [name, value] of Object.entries(options)) {
      const [key, text] = [this.text(name).start, this.text(value).start];
      this.check(this.c.dicepick_options_set(this.options, key, text, this.error), name as Field);
    }
  }

  /** Hands may name the pool's dice from then on. */
  readPool(dice: string): Pool {
    const { c, options, result, error } = this;
    const { start, length } = this.text(dice);
    this.check(c.dicepick_pool_read(start, length, options, result, error), "dice");
    const pool = this.own(this.load(result), c.dicepick_pool_free);
    c.dicepick_options_set_dice(options, pool);
    return { pool, size: c.dicepick_pool_size(pool) };
  }

  ask(question: Exclude<Question, "versus" | "odds"> | "show", pool: Pointer): Pointer {
    this.check(this.c[`dicepick_${question}`](pool, this.options, this.result, this.error));
    return this.own(this.load(this.result), this.c.dicepick_answer_free);
  }

  versus(hand: string, rival: string): Pointer {
    const { c, options, result, error } = this;
    const hands = [this.text(hand).start, this.text(rival).start] as const;
    if (c.dicepick_versus(...hands, options, result, error) === 0)
      return this.own(this.load(result), c.dicepick_answer_free);
    const problem = this.takeProblem();
    const field = ([null, "hand", "rival"] as const)[problem.line] ?? null;
    throw new Refusal({ ...problem, field, line: field ? 1 : 0 });
  }

  /** A hand a line. */
  odds(text: string): Pointer {
    const { c, options, result, error } = this;
    const lines = text.split("\n").map((hand, at) => ({ hand, line: at + 1 }));
    const filled = text.trim() ? lines.filter(({ hand }) => hand.trim()) : lines.slice(0, 1);
    const hands = Uint32Array.from(filled, ({ hand }) => this.text(hand).start);
    const list = this.text(new Uint8Array(hands.buffer)).start;
    if (c.dicepick_odds(list, hands.length, options, result, error) === 0)
      return this.own(this.load(result), c.dicepick_answer_free);
    const problem = this.takeProblem();
    const line = filled[problem.line - 1]?.line ?? 0;
    throw new Refusal({ ...problem, field: line ? "hands" : null, line });
  }

  compare(answer: Pointer, other: Pointer): Comparison {
    const verdict = verdicts[this.c.dicepick_answer_compare(answer, other, this.result)];
    const by = new DataView(this.c.memory.buffer).getFloat64(this.result >>> 0, true);
    return { verdict: verdict ?? "tooClose", by };
  }

  notesOf(answer: Pointer): Remark[] {
    const notes: Remark[] = [];
    for (let note; (note = this.c.dicepick_answer_note(answer, notes.length));)
      notes.push(this.remarkOf(note));
    return notes;
  }

  /** Null if the dice are not written as a table. */
  preview(dice: string, rows: number): Table | null {
    const { start, length } = this.text(dice);
    const json = this.takeText(this.c.dicepick_table_preview(start, length, rows, this.options));
    return parseJson(json) as Table | null;
  }

  /** A label for TextDecoder. */
  guessEncoding(bytes: Bytes): { encoding: string; isDoubtful: boolean } {
    const { start, length } = this.text(bytes);
    const encoding = this.readText(this.c.dicepick_guess_encoding(start, length, this.result));
    return { encoding, isDoubtful: this.memoryAt(this.result)[0] === 1 };
  }

  render(answer: Pointer, format: "json" | "csv"): Bytes {
    this.set({ format, bom: format === "csv" ? "yes" : "no" }); // Excel needs the mark for UTF-8
    this.check(this.c.dicepick_answer_render(answer, this.options, this.result, this.error));
    return this.takeText(this.load(this.result));
  }

  protected check(status: number, field?: Field): void {
    if (status === 0) return;
    const problem = this.takeProblem();
    throw new Refusal({ ...problem, field: field ?? problem.field });
  }

  private takeProblem(): Problem {
    const error = this.own(this.load(this.error), this.c.dicepick_error_free);
    this.set({ format: "json" });
    const json = this.takeText(this.c.dicepick_error_render(error, 0, 1, this.options));
    const { line, column, source } = (parseJson(json) as ErrorJson).error;
    return {
      ...this.remarkOf(this.c.dicepick_error_note(error)),
      field: source ? (source.replace("--", "") as Field) : null,
      line: line ?? 0,
      column: column ?? 0,
    };
  }

  private remarkOf(note: Pointer): Remark {
    const { c, result } = this;
    const taken = (text: Pointer) => this.readText(this.own(text, c.dicepick_free));
    const worded = (lang: Language) => {
      this.set({ lang });
      return taken(c.dicepick_note_plain_message(note, this.options));
    };
    const remedies: Remedy[] = [];
    const textAt = (slot: Pointer) => this.readText(this.load(slot));
    while (c.dicepick_note_remedy(note, remedies.length, result, result + pointerBytes))
      remedies.push({ option: textAt(result), value: textAt(result + pointerBytes) });
    // The command's wording names every option that bears on it, also those with no remedy.
    const flags = taken(c.dicepick_note_message(note, 0)).match(/(?<=--)[a-z]+(-[a-z]+)*/g);
    const code = this.readText(c.dicepick_note_code(note));
    const message = { en: worded("en"), ko: worded("ko") };
    return { code, message, remedies, options: [...new Set(flags)] };
  }

  protected own(pointer: Pointer, free: (pointer: Pointer) => void): Pointer {
    if (pointer === 0) throw new RangeError("out of memory");
    this.cleanUps.push(() => {
      free(pointer);
    });
    return pointer;
  }

  /** Memory from a pointer on. Any call may move it, so no view is kept. */
  private memoryAt(pointer: Pointer): Bytes {
    return new Uint8Array(this.c.memory.buffer, pointer >>> 0);
  }

  protected load(slot: Pointer): Pointer {
    return new DataView(this.c.memory.buffer).getUint32(slot >>> 0, true);
  }

  protected text(text: string | Bytes): { start: Pointer; length: number } {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const start = this.own(this.c.malloc(bytes.length + 1), this.c.free);
    this.memoryAt(start).set(bytes);
    this.memoryAt(start)[bytes.length] = 0;
    return { start, length: bytes.length };
  }

  /** Text that the library keeps. */
  protected readText(text: Pointer): string {
    const bytes = this.memoryAt(text);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  protected takeText(text: Pointer): Bytes {
    const bytes = this.memoryAt(this.own(text, this.c.dicepick_free));
    return bytes.slice(0, bytes.indexOf(0));
  }
}
