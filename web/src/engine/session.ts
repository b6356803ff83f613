// What the page adds to a session: errors and notes for a form, previews and comparisons.
import type { Pointer } from "../../package/src/exports";
import { parseJson, Session } from "../../package/src/session";
import type { Language } from "../catalogue";
import type { Comparison } from "../model/findings";
import type { Field } from "../model/setup";
import type { Table } from "../model/table";
import type { Problem, Remark, Remedy } from "./protocol";

/** In the order of dicepick_verdict. */
const verdicts = ["worse", "same", "better", "tooClose"] as const;

const pointerBytes = 4;

/** An error of the library's own. */
export class Refusal extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message.en);
  }
}

/** A refusal of one of several hands is put in the place that `locate` gives for its number. */
function locating(ask: () => Pointer, locate: (hand: number) => Pick<Problem, "field" | "line">) {
  try {
    return ask();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal({ ...error.problem, ...locate(error.problem.line) });
  }
}

export class FormSession extends Session {
  versus(hand: string, rival: string): Pointer {
    return locating(
      () => this.askOfHands("versus", [hand, rival]),
      (number) => {
        const field = ([null, "hand", "rival"] as const)[number] ?? null;
        return { field, line: field ? 1 : 0 };
      },
    );
  }

  /** A hand a line. */
  odds(text: string): Pointer {
    const lines = text.split("\n").map((hand, at) => ({ hand, line: at + 1 }));
    const filled = text.trim() ? lines.filter(({ hand }) => hand.trim()) : lines.slice(0, 1);
    const hands = filled.map(({ hand }) => hand);
    return locating(
      () => this.askOfHands("odds", hands),
      (number) => {
        const line = filled[number - 1]?.line ?? 0;
        return { field: line ? "hands" : null, line };
      },
    );
  }

  compare(answer: Pointer, other: Pointer): Comparison {
    const verdict = verdicts[this.c.dicepick_answer_compare(answer, other, this.result)];
    const by = new DataView(this.c.memory.buffer).getFloat64(this.result >>> 0, true);
    return { verdict: verdict ?? "tooClose", by };
  }

  notesOf(answer: Pointer): Remark[] {
    const notes: Remark[] = [];
    for (let note; (note = this.c.dicepick_answer_note(answer, notes.length));)
      notes.push(this.remarkOf(note));
    return notes;
  }

  /** Null if the dice are not written as a table. */
  preview(dice: string, rows: number): Table | null {
    const { start, length } = this.text(dice);
    const json = this.takeText(this.c.dicepick_table_preview(start, length, rows, this.options));
    return parseJson(json) as Table | null;
  }

  protected refusal(error: Pointer, given?: string): Refusal {
    const { line, column, source } = this.errorJson(error);
    return new Refusal({
      ...this.remarkOf(this.c.dicepick_error_note(error)),
      field: (given ?? source?.replace("--", "") ?? null) as Field | null,
      line: line ?? 0,
      column: column ?? 0,
    });
  }

  private remarkOf(note: Pointer): Remark {
    const { c, result } = this;
    const taken = (text: Pointer) => this.readText(this.own(text, c.dicepick_free));
    const worded = (lang: Language) => {
      this.set({ lang });
      return taken(c.dicepick_note_plain_message(note, this.options));
    };
    const remedies: Remedy[] = [];
    const textAt = (slot: Pointer) => this.readText(this.load(slot));
    while (c.dicepick_note_remedy(note, remedies.length, result, result + pointerBytes))
      remedies.push({ option: textAt(result), value: textAt(result + pointerBytes) });
    // The command's wording names every option that bears on it, also those with no remedy.
    const flags = taken(c.dicepick_note_message(note, 0)).match(/(?<=--)[a-z]+(-[a-z]+)*/g);
    const code = this.readText(c.dicepick_note_code(note));
    const message = { en: worded("en"), ko: worded("ko") };
    return { code, message, remedies, options: [...new Set(flags)] };
  }
}
