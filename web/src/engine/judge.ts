// The library's checker: it gives the cases and judges the answers. See dicepick_check.h.
import type { Exports, Pointer } from "../../package/src/exports";
import { parseJson } from "../../package/src/session";
import type { Language } from "../catalogue";
import type { SmallCase, Verdict, VerdictJson } from "../model/verdict";
import type { RunLanguage, Stream } from "../runner/protocol";
import { FormSession } from "./session";

// The header's constants, and its enumerations in their order.
export const caseSeconds = 10;
const streams = ["output", "errors"] as const;
const leniencies = ["trial", "failed"] as const;
const endings = ["returned", "exited", "killed", "timedOut", "overMemory"] as const;

export type Leniency = (typeof leniencies)[number];
export type Ending = (typeof endings)[number];

export class Judge extends FormSession {
  private readonly trial: Pointer;

  /** Without a language, it asks for the small cases, whose answers are typed. */
  constructor(c: Exports, language: RunLanguage | null) {
    super(c);
    const name = language ? this.text(language).start : 0;
    this.check(c.dicepick_check_new(name, caseSeconds, this.result, this.error));
    this.trial = this.own(this.load(this.result), c.dicepick_check_free);
    if (!language) c.dicepick_check_use_dozen(this.trial);
  }

  smallCases(): SmallCase[] {
    const family = "judge-dozen";
    this.set({ family, answers: "yes" });
    return Array.from(
      { length: this.caseCount(family) },
      (_, at) => this.generate(at) as SmallCase,
    );
  }

  tidy(source: string): string {
    const { start, length } = this.text(source);
    this.c.dicepick_check_tidy(this.trial, start, length);
    return this.readText(start);
  }

  setTool(tool: string): void {
    this.c.dicepick_check_set_tool(this.trial, this.text(tool).start);
  }

  /** Null once the verdict is in. */
  next(): { dice: string; seconds: number } | null {
    const line = this.c.dicepick_check_next(this.trial, this.result);
    const seconds = new DataView(this.c.memory.buffer).getFloat64(this.result >>> 0, true);
    return line ? { dice: this.readText(line), seconds } : null;
  }

  print(stream: Stream, text: string): void {
    const { start, length } = this.text(text);
    this.c.dicepick_check_print(this.trial, streams.indexOf(stream), start, length);
  }

  note(leniency: Leniency, line: number, detail: string): void {
    const kind = leniencies.indexOf(leniency);
    this.c.dicepick_check_note(this.trial, kind, line, this.text(detail).start);
  }

  /** A page cannot tell the processor's time from the clock's. */
  answer(ending: Ending, detail: string | null, seconds: number): void {
    const text = detail === null ? 0 : this.text(detail).start;
    this.c.dicepick_check_answer(this.trial, endings.indexOf(ending), text, seconds, seconds);
  }

  standing(): { passed: number; cases: number; hasFailed: boolean } {
    const { c, trial } = this;
    const [passed, cases] = [c.dicepick_check_passed(trial), c.dicepick_check_cases(trial)];
    return { passed, cases, hasFailed: c.dicepick_check_failed(trial) !== 0 };
  }

  verdict(): Verdict {
    const render = (lang: Language) => {
      this.set({ format: "json", lang });
      this.check(this.c.dicepick_check_render(this.trial, this.options, this.result, this.error));
      return parseJson(this.takeText(this.load(this.result))) as VerdictJson;
    };
    return { en: render("en"), ko: render("ko") };
  }
}
