// Keeps a reply in step with a job.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Job, Reply } from "../engine/protocol";
import type { Solver } from "../engine/solver";
import { usualTimeLimit } from "../model/setup";
import type { Table } from "../model/table";

export interface Answered extends Reply {
  job: Job;
}

export interface Progress {
  seconds: number;
  /** Of the work or of its time limit, whichever is further on; negative if neither is known. */
  done: number;
}

export interface Work {
  /** The latest reply. It stays while the next is worked out, so that typing does not flicker. */
  answered: Answered | null;
  /** The dice as a table, if they are one. */
  table: Table | null;
  /** Whether a job waits for its reply. */
  isBusy: boolean;
  /** Set while long work is under way. */
  progress: Progress | null;
  stop: () => void;
  retry: () => void;
}

/** Quicker work shows no progress. The library is silent during one long product, so this ticks. */
const tickMilliseconds = 250;

export function useWork(solver: Solver, asked: Job | null): Work {
  const [attempt, setAttempt] = useState(0);
  const [answered, setAnswered] = useState<Answered | null>(null);
  const [progress, setProgress] = useState<Progress | null>(null);
  const [table, setTable] = useState<Table | null>(null);
  const job = useMemo(() => asked, [JSON.stringify(asked), attempt]);

  useLayoutEffect(() => {
    if (!job) return;
    const started = performance.now();
    const limit = parseFloat(job.options["time-limit"] ?? String(usualTimeLimit));
    let done = -1;
    const ticker = setInterval(() => {
      const seconds = (performance.now() - started) / 1000;
      setProgress({ seconds, done: limit > 0 ? Math.max(done, seconds / limit) : done });
    }, tickMilliseconds);
    const settle = () => {
      clearInterval(ticker);
      setProgress(null);
    };
    solver.ask({
      job,
      onNews: (news) => {
        if ("done" in news) done = news.done;
        else setTable(news.table);
      },
      onReply: (reply) => {
        settle();
        setAnswered({ ...reply, job });
      },
    });
    return () => {
      settle();
      solver.ask(null);
    };
  }, [solver, job]);

  return {
    answered,
    table,
    isBusy: job !== null && answered?.job !== job,
    progress,
    stop: () => {
      solver.stop();
    },
    retry: () => {
      setAttempt(attempt + 1);
    },
  };
}
