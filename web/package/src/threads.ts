// Gives each job a worker. A few run at once, and the others wait their turn.
import { DicepickError } from "./errors";
import { startThread, type Thread } from "./host";
import type { Job } from "./job";
import type { Reply } from "./worker";

/** Each may take as much memory as its limit allows. */
const mostWorkers = 4;

interface Task {
  job: Job;
  settle(reply: Reply): void;
}

const waiting: Task[] = [];
const workers = new Map<Thread, Task | null>();

function finish(thread: Thread, reply: Reply): void {
  if (!workers.has(thread)) return;
  workers.get(thread)?.settle(reply);
  workers.set(thread, null);
  thread.setIdle(true);
  if (reply.isSpent) {
    workers.delete(thread);
    thread.end();
  }
  startNext();
}

function hire(): Thread {
  const thread: Thread = startThread(
    (reply) => finish(thread, reply as Reply),
    (error) => finish(thread, { error, isSpent: true }),
  );
  return thread;
}

function workerWith(task: Task | null): Thread | undefined {
  return [...workers].find(([, held]) => held === task)?.[0];
}

function startNext(): void {
  let thread = workerWith(null);
  const task = thread || workers.size < mostWorkers ? waiting.shift() : undefined;
  if (!task) return;
  try {
    thread ??= hire();
  } catch (error) {
    task.settle({ error, isSpent: true });
    startNext();
    return;
  }
  workers.set(thread, task);
  thread.setIdle(false);
  thread.send(task.job);
}

function abandon(task: Task, error: unknown): void {
  const thread = workerWith(task);
  if (thread) finish(thread, { error, isSpent: true });
  else waiting.splice(waiting.indexOf(task), 1)[0]?.settle({ error, isSpent: false });
}

/** The job is copied at once, so the caller may change its dice while it waits. */
export async function run(job: Job, signal?: AbortSignal): Promise<unknown> {
  signal?.throwIfAborted();
  const copy = structuredClone(job);
  const reply = await new Promise<Reply>((resolve) => {
    const onAbort = () => abandon(task, signal?.reason);
    const task: Task = {
      job: copy,
      settle: (settled) => {
        signal?.removeEventListener("abort", onAbort);
        resolve(settled);
      },
    };
    signal?.addEventListener("abort", onAbort);
    waiting.push(task);
    startNext();
  });
  if (reply.refusal) throw new DicepickError(reply.refusal);
  if ("error" in reply) throw reply.error;
  return reply.answer;
}
