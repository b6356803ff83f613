// The top of a table as the library reads it, and the options that give a column another use.
import type { Options } from "./setup";

/** These are one column's each, and are named as their options are. */
const soleUses = ["name", "cost", "role", "group", "handicap"] as const;

export type Use = (typeof soleUses)[number] | "faces" | "ignored";

export interface Column {
  number: number;
  heading: string | null;
  use: Use;
}

export interface Table {
  columns: Column[];
  /** The first few; `height` says how many there are. */
  rows: string[][];
  height: number;
  dice_in: "auto" | "rows" | "columns" | "records" | "weights";
}

export function isColumnOption(name: string): boolean {
  return [...soleUses, "faces"].includes(name);
}

/** What a column can be used for. A mark must not settle, unasked, which way the dice run. */
export function usesIn({ dice_in: layout }: Table): Use[] {
  if (layout === "auto" || layout === "weights") return [];
  if (layout === "columns") return ["name", "faces", "ignored"];
  return ["name", "faces", "cost", "role", "group", "handicap", "ignored"];
}

/** By its heading, which outlasts a change of order, unless an option would misread that. */
function calledBy({ heading, number }: Column, columns: Column[]): string {
  const isUnique = columns.filter((other) => other.heading === heading).length === 1;
  return heading && isUnique && /^[\p{L}\p{N}][^*,]*$/u.test(heading) ? heading : `#${number}`;
}

/** The options that give one column this use, and the others theirs. */
export function marking(table: Table, options: Options, number: number, use: Use): Options {
  const columns = table.columns.map((column): Column => {
    if (column.number === number) return { ...column, use };
    const isOusted = column.use === use && use !== "faces";
    return isOusted ? { ...column, use: "ignored" } : column;
  });
  const listed = (wanted: Use) =>
    columns
      .filter((column) => column.use === wanted)
      .map((column) => calledBy(column, columns))
      .join(",");
  // Until the scores are listed, the library goes on warning of columns that may be none.
  const listsFaces = [options.faces, options.skip, listed("ignored")].some(Boolean);
  return {
    ...Object.fromEntries(soleUses.map((sole) => [sole, listed(sole)])),
    faces: listsFaces ? listed("faces") : "",
    ...(table.dice_in === "columns" && { "dice-in": "columns" }),
  };
}
