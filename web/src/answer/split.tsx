// The answer to pick and to balance: both split the pool in two.
import type { Job } from "../engine/protocol";
import { estimate, hundredths } from "../model/chance";
import type { Die, SplitFindings } from "../model/findings";
import type { Measure } from "../model/merit";
import { useSay } from "../state/language";
import { memo } from "../state/memo";
import type { Editor } from "../state/setup";
import { DiceTray, type Mark } from "./dice";
import { OutcomeBar, OutcomeTable, wordings } from "./outcomes";
import { OwnPick } from "./own";
import { Card, DieNames, Proof, usePaged } from "./parts";
import { SplitSums } from "./sums";

interface Answer {
  job: Job;
  findings: SplitFindings;
  dice: Die[];
}

interface Props extends Answer {
  isCurrent: boolean;
  editor: Editor;
}

const rankingPageSize = 20;

function styleOf({ question, options }: Job) {
  return question === "balance"
    ? { wording: wordings.teams, measure: "gap" as const }
    : { wording: wordings.player, measure: (options.draws ?? "lose") as Measure };
}

/** What is known of an answer that is not proved. */
function Caveat({ headroom = 1, ending }: SplitFindings) {
  const say = useSay();
  if (ending || headroom > 0.99) return say(`${ending ?? "time"}Ending`);
  if (headroom === 0) return say("noHeadroom");
  const roundedUp = headroom < 1e-4 ? 1.05 * headroom : Math.ceil(headroom * 1e4) / 1e4;
  return say("headroom", { points: hundredths(estimate(roundedUp)) });
}

const Headline = memo(function Headline({ job, findings, dice }: Answer) {
  const { question, best, proved } = findings;
  const say = useSay();
  return (
    <section class="card headline">
      <div class="verdict" role="status">
        <h2>
          {say(question === "pick" ? "take" : "teamA")}{" "}
          <DieNames dice={dice} numbers={best.pick} side="own" />
        </h2>
        <Proof proved={proved} claim={`${question}Proved`} />
        {question === "balance" && (
          <h2>
            {say("teamB")} <DieNames dice={dice} numbers={best.rest} side="rival" />
          </h2>
        )}
      </div>
      <OutcomeBar outcomes={best.outcomes} {...styleOf(job)} />
      {!proved && (
        <p class="hint">
          <Caveat {...findings} />
        </p>
      )}
    </section>
  );
});

function Tray({ job, findings: { question, best }, dice, isCurrent, editor }: Props) {
  const say = useSay();
  const mine = editor.setup.mine.filter((number) => number <= dice.length);
  const onChoose = (numbers: number[]) => editor.edit({ mine: numbers });
  const onToggle = (number: number) => {
    const others = mine.filter((other) => other !== number);
    onChoose(others.length < mine.length ? others : [...mine, number].sort((a, b) => a - b));
  };
  const markOf = (number: number): Mark | undefined => {
    if (best.pick.includes(number))
      return { side: "own", text: say(question === "pick" ? "taken" : "teamA") };
    return question === "balance" ? { side: "rival", text: say("teamB") } : undefined;
  };
  return (
    <Card title={say("dice")}>
      <DiceTray {...{ dice, markOf, mine, onToggle }} />
      <OwnPick {...{ job, best, mine, isCurrent, onChoose }} {...styleOf(job)} />
    </Card>
  );
}

const Ranking = memo(function Ranking({
  job,
  findings: { question, ranking, ranked },
  dice,
}: Answer) {
  const say = useSay();
  const [shown, more] = usePaged(ranking, rankingPageSize);
  const rows = shown.map(({ pick, outcomes }, index) => ({
    outcomes,
    head: (
      <span class="ranked">
        <small>{index + 1}</small>
        <DieNames dice={dice} numbers={pick} most={12} />
      </span>
    ),
  }));
  const heading = say(question === "pick" ? "thePick" : "teamA");
  return (
    <Card title={say("ranking")}>
      <OutcomeTable heading={heading} rows={rows} {...styleOf(job)} />
      {more ??
        (ranked > ranking.length && <p class="hint">{say("rankingGoesOn", { count: ranked })}</p>)}
    </Card>
  );
});

export function SplitAnswer(props: Props) {
  const say = useSay();
  const { job, findings, dice, isCurrent } = props;
  const labels: [string, string] =
    findings.question === "pick"
      ? [say("thePick"), say(job.options.against ? "theOpponent" : "theOthers")]
      : [say("teamA"), say("teamB")];
  return (
    <>
      <Headline {...{ job, findings, dice }} />
      <Tray {...props} />
      <SplitSums split={findings.best} {...{ job, labels, isCurrent }} />
      {findings.ranking.length > 1 && <Ranking {...{ job, findings, dice }} />}
    </>
  );
}
