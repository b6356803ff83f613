// The answer to pick.
import type { Job, Remark } from "../engine/protocol";
import { estimate, hundredths } from "../model/chance";
import type { Die, PickFindings } from "../model/findings";
import { useSay } from "../state/language";
import { memo } from "../state/memo";
import type { Editor } from "../state/setup";
import type { Mark } from "./dice";
import { LineUp } from "./lineup";
import { OutcomeBar, OutcomeTable, styleOf } from "./outcomes";
import { OwnTray } from "./own";
import { Card, DieNames, Proof } from "./parts";
import { SplitSums } from "./sums";

interface Answer {
  job: Job;
  findings: PickFindings;
  dice: Die[];
  notes: Remark[];
}

/** What is known of a pick that is not proved, beside the note that says why. */
function Headroom({ headroom = 1 }: PickFindings) {
  const say = useSay();
  if (headroom > 0.99) return null;
  const roundedUp = headroom < 1e-4 ? 1.05 * headroom : Math.ceil(headroom * 1e4) / 1e4;
  const points = hundredths(estimate(roundedUp));
  return <p class="hint">{headroom === 0 ? say("noHeadroom") : say("headroom", { points })}</p>;
}

const Headline = memo(function Headline({ job, findings, dice, notes }: Answer) {
  const { best, proved } = findings;
  const say = useSay();
  const isHopeless = notes.some(({ code }) => code === "no-pick-can-win");
  return (
    <section class="card headline">
      <div class="verdict" role="status">
        <h2>
          {say("take")} <DieNames dice={dice} numbers={best.pick} side="own" />
        </h2>
        <Proof proved={proved} claim={isHopeless ? "hopeless" : "pickProved"} />
      </div>
      <OutcomeBar outcomes={best.outcomes} {...styleOf(job)} />
      <Headroom {...findings} />
    </section>
  );
});

const Ranking = memo(function Ranking({ job, findings: { ranking, ranked }, dice }: Answer) {
  const say = useSay();
  const rows = ranking.map(({ pick, outcomes }, index) => ({
    outcomes,
    head: (
      <span class="ranked">
        <small>{index + 1}</small>
        <DieNames dice={dice} numbers={pick} most={12} />
      </span>
    ),
  }));
  return (
    <Card title={say("ranking")}>
      <OutcomeTable heading={say("thePick")} rows={rows} {...styleOf(job)} />
      {ranked > ranking.length && <p class="hint">{say("rankingGoesOn", { count: ranked })}</p>}
    </Card>
  );
});

export function PickAnswer({
  isCurrent,
  editor,
  ...answer
}: Answer & { isCurrent: boolean; editor: Editor }) {
  const say = useSay();
  const { job, findings, dice } = answer;
  const { best } = findings;
  const rival = say(job.options.against ? "theOpponent" : "theOthers");
  const markOf = (number: number): Mark | undefined =>
    best.pick.includes(number) ? { side: "own", text: say("taken") } : undefined;
  return (
    <>
      <Headline {...answer} />
      <LineUp {...{ job, findings, dice }} />
      <OwnTray {...{ job, best, dice, markOf, isCurrent, editor }} />
      <SplitSums split={best} labels={[say("thePick"), rival]} {...{ job, isCurrent }} />
      {findings.ranking.length > 1 && <Ranking {...answer} />}
    </>
  );
}
