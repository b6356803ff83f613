// A job from start to finish: read the dice, ask the question, digest the answer.
import type { Exports, Pointer } from "../../package/src/exports";
import { parseJson, type Pool } from "../../package/src/session";
import { hasTwoTeams, isAboutHands, only, readingOptions, type Options } from "../model/setup";
import type { Table } from "../model/table";
import { digestAnswer, digestDice } from "./digest";
import type { Job, Problem, Reply } from "./protocol";
import { FormSession, Refusal } from "./session";

/** Browsers give a page less than the command's default. */
const memoryLimit = "1G";

/** Unless told how many, the page ranks a few picks wherever that costs no noticeable time. */
const usualTop = "5";
const maxRankedPool = { pick: 24, balance: 16 };

const previewRows = 5;

/** The JSON of about a thousand sums. */
const mostCountedOddsBytes = 100_000;

/** A pick is scored as the same game with its dice forced, so every rule still binds it. */
function askForced(session: FormSession, job: Job, pool: Pointer, numbers: number[]): Pointer {
  const forced = [job.options.with ?? [], numbers.map((number) => `#${number}`)].flat();
  session.set({ take: String(numbers.length), with: forced.join(",") });
  return session.ask(job.question === "balance" ? "balance" : "pick", pool);
}

/** Exact counts are only for the downloads. Of many sums they would fill hundreds of megabytes. */
function askOdds(session: FormSession, { hands, options }: Job): Pointer {
  if (options.counts) return session.odds(hands);
  session.set({ counts: "never" });
  const uncounted = session.odds(hands);
  if (session.render(uncounted, "json").length > mostCountedOddsBytes) return uncounted;
  session.set({ counts: "auto" });
  return session.odds(hands);
}

/** The pool, or null where the hands need none. */
function read(session: FormSession, job: Job): Pool | null {
  session.set({ "memory-limit": memoryLimit, ...only(readingOptions, job.options) });
  return isAboutHands(job.question) && !job.dice.trim() ? null : session.readPool(job.dice);
}

function ask(session: FormSession, job: Job, dice: Pool | null, reply: Reply): Pointer {
  const { question, options, compared } = job;
  session.set(options);
  if (question === "odds") return askOdds(session, job);
  if (question === "versus" || !dice) return session.versus(job.hand, job.rival);
  const { pool, size } = dice;
  if (compared) {
    const own = askForced(session, job, pool, compared.own);
    reply.comparison = session.compare(own, askForced(session, job, pool, compared.best));
    return own;
  }
  const ranks = question === "pick" || (question === "balance" && hasTwoTeams(options));
  if (ranks && !options.top && size <= maxRankedPool[question]) session.set({ top: usualTop });
  return session.ask(question, pool);
}

/** Where a table was refused, its columns are shown as the library proposes to read them. */
function proposedFor({ remedies }: Problem): Options {
  const offered = remedies.map(({ option, value }) => [option, value]);
  return only(["faces", "skip"], Object.fromEntries(offered) as Options);
}

/** The table goes ahead of the reply, so that a misread one can be mended without waiting. */
export function runJob(library: Exports, job: Job, onTable: (table: Table | null) => void): Reply {
  const session = new FormSession(library);
  const reply: Reply = {};
  const preview = (proposed: Options) => {
    session.set(proposed);
    if (!job.isFollowUp) onTable(session.preview(job.dice, previewRows));
  };
  let dice: Pool | null | undefined;
  try {
    dice = read(session, job);
    preview({});
    if (dice && !job.isFollowUp)
      reply.dice = digestDice(parseJson(session.render(session.ask("show", dice.pool), "json")));
    const answer = ask(session, job, dice, reply);
    const json = session.render(answer, "json");
    reply.findings = digestAnswer(job.question, parseJson(json));
    if (!job.isFollowUp) {
      reply.files = { json, csv: session.render(answer, "csv") };
      reply.notes = session.notesOf(answer);
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // the library is past use, freeing included
    reply.problem = error.problem;
    if (dice === undefined) preview(proposedFor(error.problem));
  }
  session.close();
  return reply;
}
