// A check from start to finish: of code that the page runs, or of answers that were typed in.
import { literal, type Entry, type SmallCase, type Verdict } from "../model/verdict";
import type { Print, RunLanguage } from "../runner/protocol";
import { Runner, type Run } from "../runner/runner";
import { caseSeconds, Judge, type Leniency } from "./judge";
import { libraryHere } from "./module";

export type Standing = ReturnType<Judge["standing"]>;

/** Reads a harness's report, as harness/languages.def describes it. */
function submit(judge: Judge, { finish, seconds }: Run): void {
  if (typeof finish === "string") {
    judge.answer(finish, null, seconds);
    return;
  }
  const [notes = "", returned] = finish.report.split(/^returned /m);
  for (const [, kind, line, cause = ""] of notes.matchAll(/^(trial|failed) (\d+) ?(.*)/gm))
    judge.note(kind as Leniency, Number(line), cause);
  if (finish.status === 0 && returned !== undefined) judge.answer("returned", returned, seconds);
  else judge.answer("exited", String(finish.status), seconds);
}

/** The caller aborts the signal to stop it, and in any case afterwards, which ends the Worker. */
export async function checkCode(
  language: RunLanguage,
  source: string,
  signal: AbortSignal,
  onStanding: (standing: Standing) => void,
): Promise<Verdict> {
  const judge = new Judge(await libraryHere(), language);
  const runner = await Runner.open(language, judge.tidy(source), signal);
  const print: Print = (stream, text) => judge.print(stream, text);
  const build = await runner.run(null, caseSeconds, print);
  judge.setTool(runner.tool);
  if (typeof build.finish === "string" || build.finish.status !== 0) submit(judge, build);
  for (let next; (next = judge.next());) {
    onStanding(judge.standing());
    submit(judge, await runner.run(next.dice, next.seconds, print));
  }
  return judge.verdict();
}

export async function loadSmallCases(): Promise<SmallCase[]> {
  return new Judge(await libraryHere(), null).smallCases();
}

/** Also takes the judge's whole sentence, whose first list is what was returned. */
function listIn(typed: string): string {
  return /\[[^\]]*\]/.exec(typed)?.[0] ?? typed.trim();
}

export async function checkEntries(entries: Entry[]): Promise<Verdict> {
  const judge = new Judge(await libraryHere(), null);
  for (const [index, { expected }] of judge.smallCases().entries()) {
    const { ending = "passed", returned = "" } = entries[index] ?? {};
    judge.next();
    if (ending === "passed") judge.answer("returned", literal(expected), 0);
    else if (ending === "returned") judge.answer("returned", listIn(returned), 0);
    else judge.answer(ending === "crashed" ? "exited" : "timedOut", null, 0);
  }
  judge.next();
  return judge.verdict();
}
