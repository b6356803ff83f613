// Share links: "#v1=", then JSON, deflated and in base64url. docs/web.md describes the format.
// Links last for ever, so a change of meaning takes a new version and leaves this one readable.
import { blankSetup, maxDiceLength, only, optionsOf, tabs, type Setup } from "./setup";

export type Opened = { setup: Setup } | { fault: "linkBroken" | "linkNewer" };

// JSON may spell a character in six bytes. The bound keeps a short link from filling memory.
const maxJsonBytes = 8 * maxDiceLength;

function toBase64Url(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

async function deflate(text: string): Promise<Uint8Array> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > maxJsonBytes) throw new RangeError("the link holds too much");
      output.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream.pipeThrough(bounded)).text();
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.length <= maxDiceLength;
}

function isTexts(value: unknown): value is Record<string, string> {
  return typeof value === "object" && value !== null && Object.values(value).every(isText);
}

function isDieNumbers(value: unknown): value is number[] {
  return Array.isArray(value) && value.every((number) => Number.isInteger(number) && number > 0);
}

function toSetup(stored: Record<string, unknown>): Setup {
  const question = tabs.find((known) => known === stored.question);
  const { dice, hand = blankSetup.hand, rival = blankSetup.rival } = stored;
  const { hands = blankSetup.hands, options = {}, mine = [] } = stored;
  const texts = isText(dice) && isText(hand) && isText(rival) && isText(hands);
  if (!question || !texts || !isTexts(options) || !isDieNumbers(mine))
    throw new TypeError("the link holds no setup");
  const numbers = [...new Set(mine)].sort((a, b) => a - b);
  const known = only(optionsOf(question), options);
  return { ...blankSetup, question, dice, hand, rival, hands, options: known, mine: { numbers } };
}

export async function writeLink(setup: Setup): Promise<string> {
  const { question, dice, hand, rival, hands, mine } = setup;
  const options = only(optionsOf(question), setup.options);
  const rest =
    question === "versus"
      ? { hand, rival }
      : question === "odds"
        ? { hands }
        : { mine: mine.numbers };
  return `#v1=${toBase64Url(await deflate(JSON.stringify({ question, dice, options, ...rest })))}`;
}

/** Null if the fragment is not a share link at all. */
export async function readLink(fragment: string): Promise<Opened | null> {
  // Chat programs escape the "=", and take the punctuation that follows a link for part of it.
  const [, version, payload = ""] = /^#v(\d+)(?:=|%3[Dd])([\w+/-]*)/.exec(fragment) ?? [];
  if (version === undefined) return null;
  if (version !== "1") return { fault: "linkNewer" };
  try {
    const json = await inflate(fromBase64Url(payload));
    return { setup: toSetup(JSON.parse(json) as Record<string, unknown>) };
  } catch {
    return { fault: "linkBroken" };
  }
}
