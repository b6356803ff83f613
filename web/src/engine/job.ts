// A job from start to finish: read the dice, ask the question, digest the answer.
import { digestAnswer, digestDice, digestNotes } from "./digest";
import type { Exports, Pointer } from "./module";
import type { Job, Remark, Reply } from "./protocol";
import { parseJson, Refusal, Session } from "./session";

/** Browsers give a page less than the command's default. */
const memoryLimit = "1G";

/** Unless told how many, the page ranks a few picks wherever that costs no noticeable time. */
const usualTop = "5";
const maxRankedPool = { pick: 24, balance: 16 };

function ask(session: Session, job: Job, reply: Reply): Pointer {
  const { question, options } = job;
  session.set({ "memory-limit": memoryLimit, ...options });
  if (question === "versus" && job.dice.trim() === "") return session.versus(job.hand, job.rival);

  const { pool, size } = session.readPool(job.dice);
  if (!job.isFollowUp)
    reply.dice = digestDice(parseJson(session.render(session.ask("show", pool), "json")));
  if (question === "versus") return session.versus(job.hand, job.rival);

  const ranks = question === "pick" || question === "balance";
  if (ranks && !job.isFollowUp && !options.top && size <= maxRankedPool[question])
    session.set({ top: usualTop });
  return session.ask(question, pool);
}

function notesOf(session: Session, answer: Pointer, json: unknown): Remark[] {
  const english = digestNotes(json);
  if (english.length === 0) return [];
  session.set({ lang: "ko" });
  const korean = digestNotes(parseJson(session.render(answer, "json")));
  return english.map(({ message, remedies = [] }, at) => ({
    message: { en: message, ko: korean[at]?.message ?? message },
    remedies,
  }));
}

export function runJob(library: Exports, job: Job): Reply {
  const session = new Session(library);
  const reply: Reply = {};
  try {
    const answer = ask(session, job, reply);
    const json = session.render(answer, "json");
    if (!job.isFollowUp) reply.files = { json, csv: session.render(answer, "csv") };
    const parsed = parseJson(json);
    reply.findings = digestAnswer(job.question, parsed);
    if (!job.isFollowUp) reply.notes = notesOf(session, answer, parsed);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error; // the library is past use, freeing included
    reply.problem = error.problem;
  }
  session.close();
  return reply;
}
