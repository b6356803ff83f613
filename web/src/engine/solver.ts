// A worker that always turns to the latest job, and is replaced when it will not.
import { dropLeash, makeLeash } from "./leash";
import { compileLibrary } from "./module";
import type { FromWorker, Job, News, Reply, ToWorker } from "./protocol";

export interface Task {
  job: Job;
  onNews(news: News): void;
  onReply(reply: Reply): void;
}

/** How long a worker may take to give up a job that nobody wants, and to wrap up a stopped one. */
const abandonMilliseconds = 200;
const stopMilliseconds = 2000;

export class Solver {
  private worker: Worker | null = null;
  private leash: string | null = null;
  private running: Task | null = null;
  private wanted: Task | null = null;
  private deadline: number | undefined;

  /** Replaces the last task, which hears no more. Null only abandons that one. */
  ask(task: Task | null): void {
    this.wanted = task;
    if (this.running) this.interrupt(abandonMilliseconds);
    else if (task) void this.start(task);
  }

  /** Ends the task with the best answer so far, if there is one. */
  stop(): void {
    if (this.running && this.running === this.wanted) this.interrupt(stopMilliseconds);
  }

  private async start(task: Task): Promise<void> {
    this.running = task;
    try {
      const worker = (this.worker ??= this.hire());
      const leash = (this.leash ??= makeLeash());
      const module = await compileLibrary();
      worker.postMessage({ module, job: task.job, leash } satisfies ToWorker);
    } catch {
      if (this.running === task) this.finish({ failure: "unloaded" }, true);
    }
  }

  private hire(): Worker {
    const worker = new Worker("worker.js");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("reply" in data) this.finish(data.reply, data.isSpent);
      else if (this.running === this.wanted) this.running?.onNews(data);
    };
    worker.onerror = () => {
      this.finish({ failure: "unloaded" }, true);
    };
    return worker;
  }

  private interrupt(milliseconds: number): void {
    if (this.leash === null) return; // interrupted already
    dropLeash(this.leash);
    this.leash = null;
    this.deadline = setTimeout(() => {
      this.finish({ failure: "stopped" }, true);
    }, milliseconds);
  }

  private finish(reply: Reply, isSpent: boolean): void {
    clearTimeout(this.deadline);
    if (isSpent && this.worker) {
      this.worker.onmessage = this.worker.onerror = null;
      this.worker.terminate();
      this.worker = null;
    }
    const { running, wanted } = this;
    this.running = null;
    if (running !== wanted) {
      this.ask(wanted);
      return;
    }
    this.wanted = null;
    running?.onReply(reply);
  }
}
