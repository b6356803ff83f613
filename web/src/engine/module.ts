// dicepick.wasm: what it exports, and the little that it needs from outside.

export type Pointer = number;
type Status = number;
type Ask = (pool: Pointer, options: Pointer, answer: Pointer, error: Pointer) => Status;

/** include/dicepick.h documents these; CMakeLists.txt exports them. */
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
  dicepick_pool_size(pool: Pointer): number;
  dicepick_pool_free: (pool: Pointer) => void;
  dicepick_pick: Ask;
  dicepick_balance: Ask;
  dicepick_draft: Ask;
  dicepick_matrix: Ask;
  dicepick_show: Ask;
  dicepick_versus(
    hand: Pointer,
    rival: Pointer,
    options: Pointer,
    answer: Pointer,
    error: Pointer,
  ): Status;
  dicepick_answer_render(answer: Pointer, options: Pointer, text: Pointer, error: Pointer): Status;
  dicepick_answer_free: (answer: Pointer) => void;
  dicepick_error_render(error: Pointer, source: Pointer, line: number, options: Pointer): Pointer;
  dicepick_error_free: (error: Pointer) => void;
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
    page: { progress: (_context: Pointer, _seconds: number, done: number) => onProgress(done) },
  });
  const exports = instance.exports as unknown as Exports;
  exports._initialize();
  return exports;
}
