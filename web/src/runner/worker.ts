// Runs a solution, inside sandbox.html.
import { startJavaScript } from "./javascript";
import type { FromRunner, Interpreter, Stream, ToRunner } from "./protocol";
import { startPython } from "./python";

/** The library keeps less than this of each end of what is printed. */
const keptLength = 2000;

function serve(port: MessagePort): void {
  const send = (message: FromRunner) => port.postMessage(message);
  let interpreter: Interpreter | null = null;
  let sent = { output: 0, errors: 0 };
  let tails = { output: "", errors: "" };

  // The start goes at once, as the run may never end. Millions of lines would swamp the page.
  const print = (stream: Stream, text: string) => {
    const head = text.slice(0, keptLength - sent[stream]);
    sent[stream] += head.length;
    if (head) send({ stream, text: head });
    tails[stream] += text.slice(head.length);
    if (tails[stream].length > 8 * keptLength) tails[stream] = tails[stream].slice(-keptLength);
  };

  port.onmessage = async ({ data }: MessageEvent<ToRunner>) => {
    if ("setting" in data) {
      const { source, pyodide } = data.setting;
      interpreter = pyodide
        ? await startPython(pyodide, source, print).catch((error: unknown) => {
            console.error(error);
            return null;
          })
        : startJavaScript(source, print);
      send({ tool: interpreter?.tool ?? null });
    } else if (interpreter) {
      sent = { output: 0, errors: 0 };
      tails = { output: "", errors: "" };
      const finish = interpreter.run(data.dice);
      for (const stream of ["output", "errors"] as const) send({ stream, text: tails[stream] });
      send({ finish });
    }
  };
}

addEventListener(
  "message",
  ({ ports: [port] }) => {
    if (port) serve(port);
  },
  { once: true },
);
