// The library's errors and notes, with options in place of flags.
import type { Note, Remedy } from "./errors";
import type { ProblemJson } from "./session";
import { argumentOf, type Option, type Table } from "./table";

/** Users' text stands in quotes, so a flag is one only at the start of a word. */
const flag = /(?<!\S)--([a-z][a-z-]*)(?: ([a-z]+\b|\d+\b|FILE))?/g;
const command = /(?<= )dicepick (show|odds)/g;

function valueOf(option: Option | undefined, text: string): Remedy[string] {
  if (option?.kind === "switch") return text === "yes";
  const isNumeric = ["whole", "amount", "seconds", "share"].includes(option?.kind ?? "");
  return isNumeric && String(Number(text)) === text ? Number(text) : text;
}

function respelled(table: Table, text: string): string {
  const asOption = (whole: string, name: string, word = "") => {
    const argument = argumentOf(name);
    const option = table.get(argument);
    if (!option) return whole;
    if (/^\d/.test(word) || option.choices.includes(word))
      return `${argument}: ${JSON.stringify(valueOf(option, word))}`;
    return /^[a-z]/.test(word) ? `\`${argument}\` ${word}` : `\`${argument}\``;
  };
  return text.replace(flag, asOption).replace(command, "$1()");
}

/** A remedy as the library writes it in a message: see src/base/notes.c. */
function asTyped(option: Option | undefined, name: string, value: string): string {
  if (option?.kind === "switch") return `--${name}`;
  return `--${name} ${/^[\w.-]*$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`}`;
}

export function noteOf(table: Table, { code, message, remedies = [] }: ProblemJson): Note {
  let [worded, rest] = ["", message];
  const offered = remedies.map(({ option: name, value: text }) => {
    const argument = argumentOf(name);
    const option = table.get(argument);
    const [value, typed] = [valueOf(option, text), asTyped(option, name, text)];
    const at = rest.indexOf(typed);
    if (at >= 0) {
      worded += `${respelled(table, rest.slice(0, at))}${argument}: ${JSON.stringify(value)}`;
      rest = rest.slice(at + typed.length);
    }
    return { [argument]: value };
  });
  return { code, message: worded + respelled(table, rest), remedies: offered };
}
