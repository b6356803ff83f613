// A dropped file's bytes as text, in the encodings that spreadsheets save.
import { maxDiceLength } from "./setup";

export type Loaded = { text: string } | { fault: "tooLong" | "notText" };

/** UTF-16 shows itself by its mark or, since dice are mostly ASCII, by where its zero bytes lie. */
function likelyEncodings(bytes: Uint8Array): string[] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return ["utf-16le"];
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return ["utf-16be"];
  const zeros = (parity: number) => bytes.filter((byte, at) => !byte && at % 2 === parity).length;
  if (bytes.includes(0)) return [zeros(1) > zeros(0) ? "utf-16le" : "utf-16be"];
  return ["utf-8", "euc-kr"]; // what browsers call EUC-KR is all of CP949
}

function decode(bytes: Uint8Array, encoding: string): string | null {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

export async function loadFile(file: Blob): Promise<Loaded> {
  if (file.size > 3 * maxDiceLength) return { fault: "tooLong" };
  const bytes = await file.arrayBuffer().catch(() => null); // a folder, say
  const view = new Uint8Array(bytes ?? [0]);
  for (const encoding of likelyEncodings(view)) {
    const text = decode(view, encoding);
    if (text === null || text.includes("\0")) continue;
    // A text box holds "\n" alone, and errors must count the lines that it shows.
    return text.length > maxDiceLength
      ? { fault: "tooLong" }
      : { text: text.replace(/\r\n?/g, "\n") };
  }
  return { fault: "notText" };
}
