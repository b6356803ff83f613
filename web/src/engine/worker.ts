// Runs jobs, one at a time, away from the page's thread.
import { instantiate, isOvergrown, type Exports } from "../../package/src/exports";
import { runJob } from "./job";
import { isHeld, makeLeash } from "./leash";
import type { FromWorker, ToWorker } from "./protocol";

/** A host's security policy may forbid reading blobs, which must not look like a stop. */
const canFeelLeash = isHeld(makeLeash());

let library: Exports | undefined;
let leash = "";

function send(message: FromWorker, transfer: Transferable[] = []): void {
  postMessage(message, { transfer });
}

function onProgress(done: number): boolean {
  send({ done });
  return !canFeelLeash || isHeld(leash);
}

onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    library ??= await instantiate(data.module, onProgress);
    leash = data.leash;
    const reply = runJob(library, data.job, (table) => send({ table }));
    const files = reply.files ? [reply.files.json.buffer, reply.files.csv.buffer] : [];
    send({ reply, isSpent: isOvergrown(library) }, files);
  } catch (error) {
    console.error(error);
    send({ reply: { failure: "crashed" }, isSpent: true });
  }
};
