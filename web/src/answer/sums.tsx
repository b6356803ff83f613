// Both sides' distributions for a split. They are asked for after the answer, as a versus of the
// two hands, so that the answer never waits for its picture.
import type { Job } from "../engine/protocol";
import { Solver } from "../engine/solver";
import type { Split } from "../model/findings";
import { only, readingOptions } from "../model/setup";
import { useSay } from "../state/language";
import { useWork } from "../state/work";
import { SumsChart } from "./chart";
import { Fading } from "./fading";
import { Card, Pending } from "./parts";

const solver = new Solver();

interface Props {
  job: Job;
  split: Split;
  labels: [own: string, rival: string];
  isCurrent: boolean;
}

function handOf(numbers: number[]): string {
  return numbers.map((number) => `#${number}`).join("+");
}

function matchUp(job: Job, { pick, rest }: Split): Job {
  const { options } = job;
  const [hand, rival] = [handOf(pick), options.against ?? handOf(rest)];
  const reading = { ...only(readingOptions, options), counts: "never" };
  return { ...job, question: "versus", hand, rival, options: reading, isFollowUp: true };
}

export function SplitSums({ job, split, labels, isCurrent }: Props) {
  const say = useSay();
  const work = useWork(solver, isCurrent ? matchUp(job, split) : null);
  const findings = work.answered?.findings;
  const byMean = job.options.score === "mean";
  return (
    <Card title={say(byMean ? "averages" : "sums")}>
      <Pending work={work} />
      <Fading class="chart-room" isStale={work.isBusy} aria-busy={work.isBusy}>
        {findings?.question === "versus" && (
          <SumsChart
            findings={findings}
            labels={labels}
            divisors={byMean ? [split.pick.length, split.rest.length] : undefined}
          />
        )}
      </Fading>
    </Card>
  );
}
