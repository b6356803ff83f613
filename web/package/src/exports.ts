// dicepick.wasm: what it exports, and the little that it needs from outside.

export type Pointer = number;
type Status = number;
type Ask = (pool: Pointer, options: Pointer, answer: Pointer, error: Pointer) => Status;

/** The headers in include/ document these; web/build exports each that is listed here. */
export interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free: (block: Pointer) => void;
  watch_progress(options: Pointer): void;
  dicepick_free: (text: Pointer) => void;
  dicepick_options_new(): Pointer;
  dicepick_options_set(options: Pointer, name: Pointer, value: Pointer, error: Pointer): Status;
  dicepick_options_set_dice(options: Pointer, pool: Pointer): void;
  dicepick_options_free: (options: Pointer) => void;
  dicepick_pool_read(
    text: Pointer,
    length: number,
    options: Pointer,
    pool: Pointer,
    error: Pointer,
  ): Status;
  dicepick_pool_from_dice(
    dice: Pointer,
    count: number,
    options: Pointer,
    pool: Pointer,
    error: Pointer,
  ): Status;
  dicepick_option_table_json(): Pointer;
  dicepick_pool_size(pool: Pointer): number;
  dicepick_pool_free: (pool: Pointer) => void;
  dicepick_pick: Ask;
  dicepick_balance: Ask;
  dicepick_draft: Ask;
  dicepick_matrix: Ask;
  dicepick_show: Ask;
  dicepick_explain: Ask;
  dicepick_versus(
    hand: Pointer,
    rival: Pointer,
    options: Pointer,
    answer: Pointer,
    error: Pointer,
  ): Status;
  dicepick_answer_render(answer: Pointer, options: Pointer, text: Pointer, error: Pointer): Status;
  dicepick_odds(
    hands: Pointer,
    count: number,
    options: Pointer,
    answer: Pointer,
    error: Pointer,
  ): Status;
  dicepick_answer_compare(answer: Pointer, other: Pointer, by: Pointer): number;
  dicepick_answer_note(answer: Pointer, index: number): Pointer;
  dicepick_note_code(note: Pointer): Pointer;
  dicepick_note_message(note: Pointer, options: Pointer): Pointer;
  dicepick_note_plain_message(note: Pointer, options: Pointer): Pointer;
  dicepick_note_remedy(note: Pointer, index: number, option: Pointer, value: Pointer): number;
  dicepick_table_preview(text: Pointer, length: number, rows: number, options: Pointer): Pointer;
  dicepick_error_note(error: Pointer): Pointer;
  dicepick_answer_free: (answer: Pointer) => void;
  dicepick_error_render(error: Pointer, source: Pointer, line: number, options: Pointer): Pointer;
  dicepick_error_free: (error: Pointer) => void;
  dicepick_guess_encoding(bytes: Pointer, length: number, isDoubtful: Pointer): Pointer;
  dicepick_generate(options: Pointer, index: bigint, line: Pointer, error: Pointer): Status;
  dicepick_case_set_size(family: Pointer): number;
  dicepick_check_new(language: Pointer, seconds: number, check: Pointer, error: Pointer): Status;
  dicepick_check_use_dozen(check: Pointer): void;
  dicepick_check_tidy(check: Pointer, source: Pointer, length: number): number;
  dicepick_check_set_tool(check: Pointer, tool: Pointer): void;
  dicepick_check_next(check: Pointer, seconds: Pointer): Pointer;
  dicepick_check_print(check: Pointer, stream: number, bytes: Pointer, length: number): void;
  dicepick_check_note(check: Pointer, leniency: number, line: number, detail: Pointer): void;
  dicepick_check_answer(
    check: Pointer,
    ending: number,
    detail: Pointer,
    seconds: number,
    processorSeconds: number,
  ): void;
  dicepick_check_cases(check: Pointer): number;
  dicepick_check_passed(check: Pointer): number;
  dicepick_check_failed(check: Pointer): number;
  dicepick_check_render(check: Pointer, options: Pointer, text: Pointer, error: Pointer): Status;
  dicepick_check_free: (check: Pointer) => void;
}

/** Returns false to stop the work. */
export type OnProgress = (done: number) => boolean;

export async function instantiate(
  module: WebAssembly.Module,
  onProgress: OnProgress,
): Promise<Exports> {
  const clock = (_clock: number, _precision: bigint, time: Pointer) => {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(exports.memory.buffer).setBigUint64(time >>> 0, nanoseconds, true);
    return 0;
  };
  // The library only reads the clock. The other system calls are there for GMP's last words.
  const system = Object.fromEntries(
    WebAssembly.Module.imports(module).map(({ name }) => [
      name,
      () => {
        throw new Error(`the library gave up in ${name}`);
      },
    ]),
  );
  const instance = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: { ...system, clock_time_get: clock },
    host: { progress: (_context: Pointer, _seconds: number, done: number) => onProgress(done) },
  });
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}

/** WebAssembly's memory never shrinks, so a worker that has grown this far is replaced. */
export function isOvergrown(library: Exports): boolean {
  return library.memory.buffer.byteLength > 256 * 2 ** 20;
}
