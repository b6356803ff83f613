// Runs jobs, one at a time, away from the page's thread.
import { runJob } from "./job";
import { isHeld, makeLeash } from "./leash";
import { instantiate, type Exports } from "./module";
import type { FromWorker, ToWorker } from "./protocol";

/** WebAssembly's memory never shrinks, so a worker that has grown past this is replaced. */
const roomyBytes = 256 * 2 ** 20;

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
    send({ reply, isSpent: library.memory.buffer.byteLength > roomyBytes }, files);
  } catch (error) {
    console.error(error);
    send({ reply: { failure: "crashed" }, isSpent: true });
  }
};
