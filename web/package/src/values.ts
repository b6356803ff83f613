// JavaScript's values as the library's dice and options. `place` names a value in an error.
import type { PlainDie } from "./session";
import type { Option } from "./table";

function kindOf(value: unknown): string {
  if (typeof value === "object" && value) return Object.prototype.toString.call(value).slice(8, -1);
  return typeof value === "string" ? JSON.stringify(value) : String(value);
}

export function wrongType(place: string, value: unknown, wanted: string): TypeError {
  return new TypeError(`${place}: expected ${wanted}, not ${kindOf(value)}`);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return kindOf(value) === "Object";
}

function isNumber(value: unknown): value is number | bigint {
  return typeof value === "number" || typeof value === "bigint";
}

/** The items of an array or a typed array, with undefined for a hole; null for anything else. */
export function itemsOf(value: unknown): unknown[] | null {
  const isList = Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
  return isList ? Array.from(value as ArrayLike<unknown>) : null;
}

/** C would take a NUL for the end of the text. */
export function textOf(value: unknown, place: string): string {
  if (typeof value !== "string") throw wrongType(place, value, "a string");
  if (value.includes("\0")) throw wrongType(place, value, "text without a NUL character");
  return value;
}

/** With no exponent, which the library does not read. */
function digitsOf(value: unknown, place: string): string {
  if (!isNumber(value) || Number.isNaN(value)) throw wrongType(place, value, "a number");
  return value.toLocaleString("en-US", { useGrouping: false, maximumSignificantDigits: 21 });
}

function facesOf(items: unknown[], place: string): number[] {
  return items.map((face, at) => {
    if (face === null || face === undefined) return NaN;
    if (!isNumber(face)) throw wrongType(`${place}[${at}]`, face, "a number");
    return Number(face);
  });
}

function notationOf(die: unknown, place: string): string {
  if (typeof die === "string") return textOf(die, place);
  if (isNumber(die)) return digitsOf(die, place);
  const items = itemsOf(die);
  if (items) {
    const faces = facesOf(items, place).filter((face) => !Number.isNaN(face));
    return `d[${faces.map((face) => digitsOf(face, place)).join(", ")}]`;
  }
  if (!(die instanceof Map)) throw wrongType(place, die, "faces, a Map of weights, or notation");
  const sides = [...die].map((pair) => pair.map((number) => digitsOf(number, place)).join(":"));
  return `d[${sides.join(", ")}]`;
}

export function handOf(hand: unknown, place: string): string {
  const items = itemsOf(hand);
  const isFace = (item: unknown) => isNumber(item) || item === null || item === undefined;
  if (!items || items.some(isFace)) return notationOf(hand, place);
  return items.map((die, at) => `(${notationOf(die, `${place}[${at}]`)})`).join(" + ");
}

/** Only a die with a name may be a bare number, since [1, 2, 3] is more likely one die than three. */
export function dieOf(die: unknown, place: string, name?: string): PlainDie {
  if (isNumber(die) && name === undefined) throw wrongType(place, die, "a die, such as [1, 2, 3]");
  const items = isNumber(die) ? [die] : itemsOf(die);
  if (items) return { name, faces: Float64Array.from(facesOf(items, place)) };
  return { name, notation: notationOf(die, place) };
}

// ---- Options ----------------------------------------------------------------------------------

type Writer = (value: unknown, place: string) => string;

function listOf(write: Writer, mark = ","): Writer {
  return (value, place) =>
    (
      itemsOf(value)?.map((item, at) => write(item, `${place}[${at}]`)) ?? [write(value, place)]
    ).join(mark);
}

const quoted: Writer = (label, place) => JSON.stringify(textOf(label, place));
const dieName: Writer = (die, place) =>
  isNumber(die) ? `#${digitsOf(die, place)}` : quoted(die, place);

const team: Writer = (dice, place) => {
  if (!itemsOf(dice)) throw wrongType(place, dice, 'a list of dice, as in [["Ann", "Bo"]]');
  return listOf(dieName)(dice, place);
};

const writers: Partial<Record<string, Writer>> = {
  switch: (value, place) => {
    if (typeof value !== "boolean") throw wrongType(place, value, "true or false");
    return value ? "yes" : "no";
  },
  roles: (roles, place) => {
    if (!isRecord(roles)) throw wrongType(place, roles, "an object such as { GK: 1, DEF: [3, 5] }");
    const range = listOf(digitsOf, "..");
    const role = ([name, count]: [string, unknown]) =>
      `${textOf(name, place)}=${range(count, `${place}.${name}`)}`;
    return Object.entries(roles).map(role).join(",");
  },
  whole: digitsOf,
  amount: digitsOf,
  seconds: digitsOf,
  share: digitsOf,
  size: digitsOf,
  hand: handOf,
  labels: listOf(quoted),
  dice: listOf(dieName),
  "dice-lists": listOf(team, ";"),
};

/** A string is always the command's own text for the option. */
export function optionText({ kind }: Option, value: unknown, place: string): string {
  return (typeof value === "string" ? textOf : (writers[kind] ?? textOf))(value, place);
}
