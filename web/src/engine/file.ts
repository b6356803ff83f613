// A dropped file as text: its bytes in the encoding that the library finds, or a workbook's sheets.
import { maxDiceLength } from "../model/setup";
import type { Workbook } from "../workbook/sheets";
import { libraryHere } from "./module";
import { FormSession } from "./session";

export interface Sheet {
  text: string;
  /** In a workbook. */
  name?: string;
  /** The encoding, if another was nearly as likely. */
  guessed?: string;
}

interface Refused {
  fault: "tooLong" | "notText" | "unloaded";
}

const zipMark = "PK\x03\x04";

function decode(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export async function loadText(file: Blob): Promise<Sheet | Refused> {
  if (file.size > 3 * maxDiceLength) return { fault: "tooLong" };
  const buffer = await file.arrayBuffer().catch(() => null); // a folder, say
  if (!buffer) return { fault: "notText" };
  const library = await libraryHere().catch(() => null);
  if (!library) return { fault: "unloaded" };
  const bytes = new Uint8Array(buffer);
  const { encoding, isDoubtful } = new FormSession(library).guessEncoding(bytes);
  const text = decode(bytes, encoding);
  if (text === null || text.includes("\0")) return { fault: "notText" };
  if (text.length > maxDiceLength) return { fault: "tooLong" };
  // A text box holds "\n" alone, and errors must count the lines that it shows.
  return { text: text.replace(/\r\n?/g, "\n"), guessed: isDoubtful ? encoding : undefined };
}

/** In a worker of its own, which only those who open a workbook have to fetch. */
function loadWorkbook(file: Blob): Promise<Workbook | Refused> {
  const worker = new Worker("workbook.js");
  return new Promise<Workbook | Refused>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Workbook>) => resolve(data);
    worker.onerror = () => resolve({ fault: "unloaded" });
    worker.postMessage(file);
  }).finally(() => worker.terminate());
}

export async function loadSheets(file: Blob): Promise<Workbook | Refused> {
  const start = file.slice(0, zipMark.length).text();
  if ((await start.catch(() => "")) === zipMark) return loadWorkbook(file);
  const loaded = await loadText(file);
  return "fault" in loaded ? loaded : { sheets: [loaded] };
}
