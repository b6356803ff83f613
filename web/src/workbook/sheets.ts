// An Excel workbook's sheets, each as the tab-separated text that copying its cells would give.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from "fflate";
import readXlsx from "read-excel-file/universal";
import type { Sheet } from "../engine/file";

export type Workbook =
  | { sheets: [Sheet, ...Sheet[]] }
  | { fault: "workbookTooLarge" | "workbookBroken" | "workbookEmpty" };

const mostUnpackedBytes = 50 * 2 ** 20;

/** The reader fills in every cell up to the last row and column, however few are stored. */
const mostCells = 10_000_000;

class TooLarge extends Error {}

/** fflate unpacks no more of a part than the size that it declares. */
function unpack(archive: Uint8Array): Unzipped {
  let bytes = 0;
  return unzipSync(archive, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      bytes += Math.max(size, originalSize);
      if (bytes > mostUnpackedBytes) throw new TooLarge();
      return true;
    },
  });
}

function cellsSpanned(xml: string): number {
  let [width, height] = [0, 0];
  const filled = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>]*?(?<!\/)>/g;
  for (const [, letters = "", row] of xml.matchAll(filled)) {
    const column = Array.from(letters).reduce(
      (sum, digit) => 26 * sum + parseInt(digit, 36) - 9,
      0,
    );
    [width, height] = [Math.max(width, column), Math.max(height, Number(row))];
  }
  return width * height;
}

/**
 * The reader gives an empty cell for an error such as #DIV/0!, and for a formula that was never
 * worked out. That would pass for a missed game, so both become text, which is refused in its place.
 */
function withFaultsAsText(xml: string): string {
  const unworked =
    /<c (r="\w+")(?: s="\d+")?(?: t="n")?><f>([^<]*)<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;
  return xml
    .replace(/(<(?:\w+:)?c\s[^<>]*?\bt=)"e"/g, '$1"str"')
    .replace(unworked, '<c $1 t="str"><v>=$2</v></c>');
}

function prepared(archive: Uint8Array): Uint8Array<ArrayBuffer> {
  const parts = unpack(archive);
  let cells = 0;
  for (const [name, bytes] of Object.entries(parts)) {
    if (!name.includes("worksheets/")) continue;
    const xml = strFromU8(bytes);
    cells += cellsSpanned(xml);
    if (cells > mostCells) throw new TooLarge();
    parts[name] = strToU8(withFaultsAsText(xml));
  }
  return zipSync(parts, { level: 0 });
}

function cellText(value: unknown): string {
  // Excel keeps 15 digits, so its 0.1 + 0.2 is 0.3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (value instanceof Date) return value.toISOString().replace(/T00:00:00.*|\.\d+Z/, "");
  const text = String((value as string | boolean | null) ?? "").replace(/[\t\r\n]+/g, " ");
  // Bare, these would open a quotation or a comment, or pass for the table's own marks.
  return /^["#]|\|/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export async function readWorkbook(file: Blob): Promise<Workbook> {
  if (file.size > mostUnpackedBytes) return { fault: "workbookTooLarge" };
  try {
    const found = await readXlsx(prepared(new Uint8Array(await file.arrayBuffer())).buffer);
    const [first, ...others] = found
      .map(({ sheet: name, data }) => {
        const lines = data.map((row) => row.map(cellText).join("\t").trimEnd());
        return { name, text: lines.join("\n").trimEnd() };
      })
      .filter(({ text }) => text);
    return first ? { sheets: [first, ...others] } : { fault: "workbookEmpty" };
  } catch (error) {
    return { fault: error instanceof TooLarge ? "workbookTooLarge" : "workbookBroken" };
  }
}
