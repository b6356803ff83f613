// The library's table of options, under the names that JavaScript gives them.
import type { Exports } from "./exports";

export interface Option {
  name: string;
  section: string;
  kind: string;
  questions: string[];
  choices: string[];
  help: { en: string };
}

export type Table = Map<string, Option>;

export function argumentOf(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** One that the package reads for itself, and the library never sees. */
function own(name: string, kind: string, questions: string[], en: string): Option {
  return { name, section: "own", kind, questions, choices: [], help: { en } };
}

export function optionTable(c: Exports): Table {
  const text = c.dicepick_option_table_json();
  const bytes = new Uint8Array(c.memory.buffer, text >>> 0);
  const rows = JSON.parse(new TextDecoder().decode(bytes.slice(0, bytes.indexOf(0)))) as Option[];
  c.dicepick_free(text);
  const readers = rows.find(({ name }) => name === "input")?.questions ?? [];
  rows.push(
    own("dice", "pool", ["pick", "versus", "odds"], "Named dice for use in a hand"),
    own("encoding", "text", readers, "That of a file's bytes, such as euc-kr (default: guessed)"),
    own("count", "whole", ["gen"], "How many cases (default: 1)"),
  );
  return new Map(rows.map((row) => [argumentOf(row.name), row]));
}

/** An answer is an object, so of the options that shape the output only the language applies. */
export function optionsOf(table: Table, question: string): Table {
  const applies = ({ name, section, questions }: Option) =>
    questions.includes(question) && (section !== "output" || name === "lang");
  return new Map([...table].filter(([, option]) => applies(option)));
}
