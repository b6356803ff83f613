import type { Job } from "../engine/protocol";
import type { Die, VersusFindings } from "../model/findings";
import { useSay } from "../state/language";
import { SumsChart } from "./chart";
import { DiceTray } from "./dice";
import { OutcomeBar, styleOf } from "./outcomes";
import { Card } from "./parts";

interface Props {
  job: Job;
  findings: VersusFindings;
  dice: Die[];
}

export function VersusAnswer({ job, findings, dice }: Props) {
  const say = useSay();
  return (
    <>
      <section class="card headline">
        <div class="verdict" role="status">
          <h2>
            <bdi class="name" data-side="own">
              {job.hand}
            </bdi>{" "}
            {say("against")}{" "}
            <bdi class="name" data-side="rival">
              {job.rival}
            </bdi>
          </h2>
        </div>
        <OutcomeBar outcomes={findings.outcomes} {...styleOf(job)} />
      </section>
      <Card title={say("sums")}>
        <SumsChart findings={findings} labels={[job.hand, job.rival]} />
      </Card>
      {dice.length > 0 && (
        <Card title={say("dice")}>
          <DiceTray dice={dice} />
        </Card>
      )}
    </>
  );
}
