// What the work is doing, or why it came to nothing. It stays in view wherever the page is scrolled.
import { ProblemNote } from "../form/problem";
import type { Options } from "../model/setup";
import { useSay } from "../state/language";
import type { Progress, Work } from "../state/work";

function ProgressBar({ progress, onStop }: { progress: Progress; onStop: () => void }) {
  const say = useSay();
  return (
    <div class="status working">
      <label for="progress">{say("working", { seconds: progress.seconds.toFixed(1) })}</label>
      {progress.done < 0 ? (
        <progress id="progress" key="unknown" />
      ) : (
        <progress id="progress" value={progress.done} />
      )}
      <button id="stop" onClick={onStop}>
        {say("stop")}
      </button>
    </div>
  );
}

interface Props {
  work: Work;
  showsLast: boolean;
  onRemedy: (changes: Options) => void;
}

export function Status({ work, showsLast, onRemedy }: Props) {
  const say = useSay();
  if (work.progress) return <ProgressBar progress={work.progress} onStop={work.stop} />;
  const { problem, failure, job } = work.answered ?? {};
  if (problem && job) return <ProblemNote {...{ problem, job, showsLast, onRemedy }} />;
  if (!failure) return null;
  return (
    <div key="failure" class="status" role="alert">
      <p>{say(failure)}</p>
      <button id="retry" onClick={work.retry}>
        {say("tryAgain")}
      </button>
    </div>
  );
}
