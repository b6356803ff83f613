// What the package needs of a browser. The build for Node.js takes host.node.ts in its place.

export interface Thread {
  send(message: unknown): void;
  /** An idle thread does not keep a program from ending. */
  setIdle(isIdle: boolean): void;
  end(): void;
}

export function startThread(
  onMessage: (data: unknown) => void,
  onError: (error: Error) => void,
): Thread {
  const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = ({ message }) => onError(new Error(message || "dicepick's worker did not load"));
  return {
    send: (message) => worker.postMessage(message),
    setIdle: () => undefined,
    end: () => worker.terminate(),
  };
}

/** In the worker: answers each message. */
export function serve(answer: (data: unknown) => Promise<unknown>): void {
  onmessage = async ({ data }) => postMessage(await answer(data));
}

export async function readWasm(): Promise<BufferSource> {
  const response = await fetch(new URL("../dicepick.wasm", import.meta.url));
  if (!response.ok) throw new Error(`dicepick.wasm: ${response.status}`);
  return response.arrayBuffer();
}
