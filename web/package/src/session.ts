// One job's calls into the library, with text for pointers and exceptions for statuses. The package
// and the page both go through it.
import type { Exports, Pointer } from "./exports";

export type Bytes = Uint8Array<ArrayBuffer>;
export type PoolQuestion = "pick" | "balance" | "draft" | "matrix" | "show" | "explain";

export interface Pool {
  pool: Pointer;
  size: number;
}

/** A dicepick_die. */
export interface PlainDie {
  name?: string;
  faces?: Float64Array<ArrayBuffer>;
  notation?: string;
}

/** An error or a note, as the JSON has it. */
export interface ProblemJson {
  code: string;
  message: string;
  remedies?: { option: string; value: string }[];
  line?: number | null;
  column?: number | null;
  source?: string;
}

export function parseJson(bytes: Bytes): unknown {
  return JSON.parse(new TextDecoder().decode(bytes));
}

export abstract class Session {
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

  set(options: Partial<Record<string, string>>): void {
    for (const [name, value = ""] of Object.entries(options)) {
      const [key, text] = [this.text(name).start, this.text(value).start];
      this.check(this.c.dicepick_options_set(this.options, key, text, this.error), name);
    }
  }

  /** Hands may name the pool's dice from then on. */
  readPool(dice: string | PlainDie[]): Pool {
    const { c, options, result, error } = this;
    const isText = typeof dice === "string";
    const { start, length } = isText ? this.text(dice) : this.diceAt(dice);
    const status = isText
      ? c.dicepick_pool_read(start, length, options, result, error)
      : c.dicepick_pool_from_dice(start, dice.length, options, result, error);
    this.check(status, "dice");
    const pool = this.own(this.load(result), c.dicepick_pool_free);
    c.dicepick_options_set_dice(options, pool);
    return { pool, size: c.dicepick_pool_size(pool) };
  }

  ask(question: PoolQuestion, pool: Pointer): Pointer {
    return this.takeAnswer(
      this.c[`dicepick_${question}`](pool, this.options, this.result, this.error),
    );
  }

  /** An error's line is the hand's place among them. */
  askOfHands(question: "versus" | "odds", hands: string[]): Pointer {
    const { c, options, result, error } = this;
    const texts = hands.map((hand) => this.text(hand).start);
    const [hand = 0, rival = 0] = texts;
    const status =
      question === "versus"
        ? c.dicepick_versus(hand, rival, options, result, error)
        : c.dicepick_odds(this.words(texts).start, texts.length, options, result, error);
    return this.takeAnswer(status, "hands");
  }

  /** How many cases a family has, or 0 if there is no end to them. */
  caseCount(family: string): number {
    return this.c.dicepick_case_set_size(this.text(family).start);
  }

  generate(index: number): unknown {
    this.check(this.c.dicepick_generate(this.options, BigInt(index), this.result, this.error));
    return parseJson(this.takeText(this.load(this.result)));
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

  /** What to throw for an error of the library's. `given` is "dice", "hands" or an option's name. */
  protected abstract refusal(error: Pointer, given?: string): Error;

  protected check(status: number, given?: string): void {
    if (status === 0) return;
    throw this.refusal(this.own(this.load(this.error), this.c.dicepick_error_free), given);
  }

  protected errorJson(error: Pointer): ProblemJson {
    this.set({ format: "json" });
    const json = this.takeText(this.c.dicepick_error_render(error, 0, 1, this.options));
    return (parseJson(json) as { error: ProblemJson }).error;
  }

  private takeAnswer(status: number, given?: string): Pointer {
    this.check(status, given);
    return this.own(this.load(this.result), this.c.dicepick_answer_free);
  }

  private diceAt(dice: PlainDie[]): { start: Pointer; length: number } {
    const place = (data?: string | Bytes) => (data === undefined ? 0 : this.text(data).start);
    const fields = ({ name, faces, notation }: PlainDie) => {
      const weights = 0;
      const bytes = faces && new Uint8Array(faces.buffer);
      return [place(name), place(bytes), weights, faces?.length ?? 0, place(notation)];
    };
    return this.words(dice.flatMap(fields));
  }

  private words(numbers: number[]): { start: Pointer; length: number } {
    return this.text(new Uint8Array(Uint32Array.from(numbers).buffer));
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
