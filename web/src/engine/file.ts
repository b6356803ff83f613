// A dropped file's bytes as text, in the encoding that the library finds.
import { maxDiceLength } from "../model/setup";
import { libraryHere } from "./module";
import { Session } from "./session";

/** `guessed` is the encoding, if another was nearly as likely. */
export type Loaded =
  { text: string; guessed: string | null } | { fault: "tooLong" | "notText" | "unloaded" };

function decode(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export async function loadFile(file: Blob): Promise<Loaded> {
  if (file.size > 3 * maxDiceLength) return { fault: "tooLong" };
  const buffer = await file.arrayBuffer().catch(() => null); // a folder, say
  if (!buffer) return { fault: "notText" };
  const library = await libraryHere().catch(() => null);
  if (!library) return { fault: "unloaded" };
  const bytes = new Uint8Array(buffer);
  const { encoding, isDoubtful } = new Session(library).guessEncoding(bytes);
  const text = decode(bytes, encoding);
  if (text === null || text.includes("\0")) return { fault: "notText" };
  if (text.length > maxDiceLength) return { fault: "tooLong" };
  // A text box holds "\n" alone, and errors must count the lines that it shows.
  return { text: text.replace(/\r\n?/g, "\n"), guessed: isDoubtful ? encoding : null };
}
