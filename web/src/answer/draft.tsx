import type { Job } from "../engine/protocol";
import type { Die, DraftFindings } from "../model/findings";
import { useSay } from "../state/language";
import { DiceTray, type Mark } from "./dice";
import { OutcomeBar, OutcomeTable, wordings } from "./outcomes";
import { Card, DieNames, Proof } from "./parts";
import { SplitSums } from "./sums";

interface Props {
  job: Job;
  findings: DraftFindings;
  dice: Die[];
  isCurrent: boolean;
}

function Openings({ findings, dice }: Props) {
  const say = useSay();
  const rows = findings.openings.map(({ die, outcomes }) => ({
    outcomes,
    head: (
      <DieNames dice={dice} numbers={[die]} side={die === findings.moves[0] ? "own" : undefined} />
    ),
  }));
  return (
    <Card title={say("openings")}>
      <OutcomeTable heading={say("firstMove")} rows={rows} wording={wordings.turns} />
      <p class="hint">{say("openingsHint")}</p>
    </Card>
  );
}

export function DraftAnswer(props: Props) {
  const { job, findings, dice, isCurrent } = props;
  const { result, moves, advantage, proved } = findings;
  const say = useSay();
  const sideOf = (number: number) => (result.pick.includes(number) ? "own" : "rival");
  const players = { own: say("first"), rival: say("second") };
  const markOf = (number: number): Mark | undefined =>
    moves.includes(number) ? { side: sideOf(number), text: players[sideOf(number)] } : undefined;
  return (
    <>
      <section class="card headline">
        <div class="verdict" role="status">
          <h2>{say(`${advantage ?? "unknown"}Advantage`)}</h2>
          <Proof proved={proved} claim="draftProved" />
        </div>
        <ol class="moves" aria-label={say("moves")}>
          {moves.map((number, turn) => (
            <li>
              <small>
                {turn + 1}. {players[sideOf(number)]}
              </small>
              <DieNames dice={dice} numbers={[number]} side={sideOf(number)} />
            </li>
          ))}
        </ol>
        <OutcomeBar outcomes={result.outcomes} wording={wordings.turns} />
      </section>
      <Card title={say("dice")}>
        <DiceTray dice={dice} markOf={markOf} />
      </Card>
      {findings.openings.length > 0 && <Openings {...props} />}
      <SplitSums split={result} labels={[players.own, players.rival]} {...{ job, isCurrent }} />
    </>
  );
}
