// The page's side of running a solution: a Worker in a sandboxed frame, ended when time is up.
import { fetchFile } from "../engine/module";
import { pyodideFiles } from "./protocol";
import type { Finish, FromRunner, Print, PyodideFiles } from "./protocol";
import type { RunLanguage, Setting, ToRunner } from "./protocol";

/** Starting Python takes a few seconds, and far more on a slow phone. */
const startSeconds = 120;
const signOfLifeSeconds = 3;

export interface Run {
  finish: Finish | "timedOut" | "overMemory";
  seconds: number;
}

async function fetchPyodide(): Promise<PyodideFiles> {
  const fetched = pyodideFiles.map(async (name) => {
    const response = await fetchFile(`pyodide/${name}`);
    return [name, await response.blob()] as const;
  });
  return Object.fromEntries(await Promise.all(fetched)) as PyodideFiles;
}

function openFrame(signal: AbortSignal): Promise<HTMLIFrameElement> {
  signal.throwIfAborted();
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  frame.sandbox.add("allow-scripts");
  frame.src = "sandbox.html";
  document.head.append(frame); // Preact owns the body
  signal.addEventListener("abort", () => frame.remove());
  return new Promise((resolve) => (frame.onload = () => resolve(frame)));
}

export class Runner {
  private port: MessagePort | null = null;
  tool = "";

  private constructor(
    private frame: HTMLIFrameElement,
    private readonly script: string,
    private readonly setting: Setting,
    private readonly signal: AbortSignal,
  ) {}

  /** The signal ends the frame, its Worker, and with an exception whatever waits for them. */
  static async open(language: RunLanguage, source: string, signal: AbortSignal): Promise<Runner> {
    const [script, pyodide, frame] = await Promise.all([
      fetchFile("runner.js").then((response) => response.text()),
      language === "python" ? fetchPyodide() : null,
      openFrame(signal),
    ]);
    return new Runner(frame, script, { source, pyodide }, signal);
  }

  async run(dice: string | null, seconds: number, print: Print): Promise<Run> {
    const port = (this.port ??= await this.startWorker());
    const started = performance.now();
    const finish = await this.exchange(port, { dice }, seconds, (reply) => {
      if ("stream" in reply) print(reply.stream, reply.text);
      return "finish" in reply ? reply.finish : undefined;
    });
    const taken = (performance.now() - started) / 1000;
    if (!finish?.isFresh) this.port = null;
    return { finish: finish ?? (await this.endSilentWorker()), seconds: taken };
  }

  /** A Worker that fills its heap takes the frame's process down, and no event says so. */
  private async endSilentWorker(): Promise<"timedOut" | "overMemory"> {
    if (await this.exchange(this.callFrame(null), null, signOfLifeSeconds, () => true))
      return "timedOut";
    this.frame.remove();
    this.frame = await openFrame(this.signal);
    return "overMemory";
  }

  private callFrame(script: string | null): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.frame.contentWindow?.postMessage(script, "*", [port2]);
    return port1;
  }

  private async startWorker(): Promise<MessagePort> {
    const port = this.callFrame(this.script);
    const tool = await this.exchange(port, { setting: this.setting }, startSeconds, (reply) =>
      "tool" in reply ? reply.tool : undefined,
    );
    if (tool === null) throw new Error("the interpreter did not start");
    this.tool = tool;
    return port;
  }

  /** Sends a message, and waits for a reply of which `read` makes something. Null if none comes. */
  private exchange<Result>(
    port: MessagePort,
    message: ToRunner | null,
    seconds: number,
    read: (reply: FromRunner) => Result | undefined,
  ): Promise<Result | null> {
    const { signal } = this;
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const settle = (result: Result | null) => {
        clearTimeout(timer);
        signal.removeEventListener("abort", abandon);
        port.onmessage = null;
        resolve(result);
      };
      const abandon = () => {
        reject(signal.reason as Error);
        settle(null);
      };
      const timer = setTimeout(() => settle(null), 1000 * seconds);
      signal.addEventListener("abort", abandon);
      port.onmessage = ({ data }: MessageEvent<FromRunner>) => {
        const result = read(data);
        if (result !== undefined) settle(result);
      };
      port.postMessage(message);
    });
  }
}
