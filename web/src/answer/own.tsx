// The user's own pick, scored by the library as the same game with every die forced.
import type { Job } from "../engine/protocol";
import { Solver } from "../engine/solver";
import { hundredths } from "../model/chance";
import type { Outcomes, Split } from "../model/findings";
import { compare, type Measure } from "../model/merit";
import { only, readingOptions } from "../model/setup";
import { useSay } from "../state/language";
import { useWork } from "../state/work";
import { Fading } from "./fading";
import { OutcomeBar, type Wording } from "./outcomes";
import { Pending } from "./parts";

const solver = new Solver();

interface Props {
  job: Job;
  best: Split;
  mine: number[];
  isCurrent: boolean;
  wording: Wording;
  measure: Measure;
  onChoose: (mine: number[]) => void;
}

function forced(job: Job, mine: number[]): Job {
  const rules = only([...readingOptions, "against", "draws", "score", "counts"], job.options);
  const list = mine.map((number) => `#${number}`).join(",");
  return { ...job, isFollowUp: true, options: { ...rules, take: `${mine.length}`, with: list } };
}

function Verdict({ outcomes, best, measure }: Props & { outcomes: Outcomes }) {
  const say = useSay();
  const { verdict, by } = compare(outcomes, best.outcomes, measure);
  if (verdict === "same") return say(by.settled ? "same" : "sameEstimate");
  return say(verdict, { points: hundredths(by) });
}

function Prompt({ mine, best }: Props) {
  const say = useSay();
  const missing = best.pick.length - mine.length;
  if (mine.length === 0) return say("tryOwn", { count: missing });
  return say(missing > 0 ? "chooseMore" : "chooseFewer", { count: Math.abs(missing) });
}

export function OwnPick(props: Props) {
  const { job, best, mine, isCurrent, wording, measure, onChoose } = props;
  const say = useSay();
  const isFull = mine.length === best.pick.length;
  const work = useWork(solver, isFull && isCurrent ? forced(job, mine) : null);
  const findings = isFull ? work.answered?.findings : undefined;
  const outcomes = findings && "best" in findings ? findings.best.outcomes : null;
  return (
    <div id="own" class="own" data-full={isFull} aria-busy={work.isBusy}>
      <div class="own-head">
        <p role="status">
          {isFull ? <b>{say("yourPick")}</b> : <Prompt {...props} />}{" "}
          {outcomes && !work.progress && <Verdict {...props} outcomes={outcomes} />}
        </p>
        <button class="link" onClick={() => onChoose(mine.length > 0 ? [] : best.pick)}>
          {say(mine.length > 0 ? "clear" : "startFromBest")}
        </button>
      </div>
      {isFull && <Pending work={work} />}
      {outcomes && (
        <Fading isStale={work.isBusy}>
          <OutcomeBar {...{ outcomes, wording, measure }} />
        </Fading>
      )}
    </div>
  );
}
