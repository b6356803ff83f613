// Runs jobs, one at a time, away from the caller's thread.
import { DicepickError, type Note } from "./errors";
import { instantiate, isOvergrown, type Exports } from "./exports";
import { readWasm, serve } from "./host";
import { isRefusal, runJob, type Job } from "./job";
import { optionTable, type Table } from "./table";

/** Has one of the first three. A spent worker must be replaced. */
export interface Reply {
  answer?: unknown;
  refusal?: Note;
  error?: unknown;
  isSpent: boolean;
}

let library: Exports | undefined;
let table: Table | undefined;

serve(async (job): Promise<Reply> => {
  try {
    library ??= await instantiate(await WebAssembly.compile(await readWasm()), () => true);
    table ??= optionTable(library);
    return { answer: runJob(library, table, job as Job), isSpent: isOvergrown(library) };
  } catch (error) {
    const isSpent = !library || !isRefusal(error) || isOvergrown(library);
    if (!(error instanceof DicepickError)) return { error, isSpent };
    const { code, message, remedies } = error;
    return { refusal: { code, message, remedies }, isSpent };
  }
});
