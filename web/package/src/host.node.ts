// host.ts, for Node.js.
import { readFile } from "node:fs/promises";
import { parentPort, Worker } from "node:worker_threads";
import type * as Host from "./host.js";

export const startThread: typeof Host.startThread = (onMessage, onError) => {
  // The program's own flags, such as --input-type, may not suit a worker.
  const worker = new Worker(new URL("./worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", onMessage).on("error", onError);
  return {
    send: (message) => worker.postMessage(message),
    setIdle: (isIdle) => (isIdle ? worker.unref() : worker.ref()),
    end: () => void worker.terminate(),
  };
};

export const serve: typeof Host.serve = (answer) => {
  parentPort?.on(
    "message",
    (data) => void answer(data).then((reply) => parentPort?.postMessage(reply)),
  );
};

export const readWasm: typeof Host.readWasm = async () =>
  new Uint8Array(await readFile(new URL("../dicepick.wasm", import.meta.url)));
