// The answer to balance.
import { useRef } from "preact/hooks";
import type { Say } from "../catalogue";
import type { Job, Remark } from "../engine/protocol";
import { estimate, percent, shortNumber } from "../model/chance";
import type { Die, Division, TeamsFindings } from "../model/findings";
import { useCopy } from "../state/copy";
import { useSay } from "../state/language";
import { memo } from "../state/memo";
import type { Editor } from "../state/setup";
import { sideAt } from "../state/theme";
import { DiceTray, type Mark } from "./dice";
import { OutcomeBar, OutcomeTable, styleOf, wordings } from "./outcomes";
import { OwnTray } from "./own";
import { Card, DieNames, labelOf, Proof, usePaged } from "./parts";
import { SplitSums } from "./sums";

interface Answer {
  job: Job;
  findings: TeamsFindings;
  dice: Die[];
  /** Where one team always wins, splits go by their expected scores, and chances say nothing. */
  isBySpread: boolean;
}

const rankingPageSize = 10;

function teamName({ teams }: Division, at: number, say: Say): string {
  return say("team", { label: teams.length === 2 ? "AB".charAt(at) : String(at + 1) });
}

function expectation(job: Job, expected: number, say: Say): string {
  const figure = shortNumber(expected);
  return say(job.options.score === "mean" ? "expectedMean" : "expectedTotal", { figure });
}

function asText({ job, findings: { best }, dice }: Answer, say: Say): string {
  const lines = best.teams.map(({ members, expected }, at) => {
    const names = members.map((number) => labelOf(dice, number)).join(", ");
    return `${teamName(best, at, say)} (${expectation(job, expected, say)}): ${names}`;
  });
  return lines.join("\n");
}

function Fairness({ job, findings: { best, snake }, isBySpread }: Answer) {
  const say = useSay();
  if (!isBySpread && best.teams.length === 2)
    return <OutcomeBar outcomes={best.outcomes} {...styleOf(job)} />;
  return (
    <p id="fairness">
      {isBySpread
        ? say("spreadIs", { figure: shortNumber(best.spread) })
        : say("largestGapIs", { figure: percent(best.outcomes.merit) })}{" "}
      {snake &&
        say("snakeGives", {
          figure: isBySpread ? shortNumber(snake.spread) : percent(estimate(snake.gap)),
        })}
    </p>
  );
}

const Headline = memo(function Headline(answer: Answer) {
  const { job, findings, dice } = answer;
  const { best, proved } = findings;
  const say = useSay();
  const list = useRef<HTMLDivElement>(null);
  const [isCopied, copy] = useCopy(asText(answer, say), list);
  return (
    <section class="card headline">
      <div class="verdict" role="status">
        <div class="teams" ref={list}>
          {best.teams.map(({ members, expected }, at) => (
            <div>
              <h2>
                {teamName(best, at, say)} <small>({expectation(job, expected, say)})</small>
              </h2>
              <DieNames dice={dice} numbers={members} side={sideAt(at)} most={Infinity} />
            </div>
          ))}
        </div>
        <Proof proved={proved} claim="balanceProved" />
      </div>
      <Fairness {...answer} />
      {job.options.role && <p class="hint">{say("rolesSpread", { column: job.options.role })}</p>}
      <button id="copy-teams" aria-live="polite" onClick={copy}>
        {say(isCopied ? "copied" : "copyTeams")}
      </button>
    </section>
  );
});

const Pairs = memo(function Pairs({ findings: { best, pairs } }: Answer) {
  const say = useSay();
  const rows = pairs.map(({ teams, outcomes }) => {
    const [own, rival] = teams.map((at) => (
      <span class="name" data-side={sideAt(at)}>
        {teamName(best, at, say)}
      </span>
    ));
    return {
      outcomes,
      head: (
        <span class="pair">
          {own} {say("against")} {rival}
        </span>
      ),
    };
  });
  return (
    <Card id="pairs" title={say(pairs.length > 1 ? "pairs" : "leastEvenPair")}>
      <OutcomeTable
        heading={say("forTheFirst")}
        rows={rows}
        wording={wordings.player}
        measure="gap"
      />
    </Card>
  );
});

const Ranking = memo(function Ranking({ findings: { ranking, ranked }, dice, isBySpread }: Answer) {
  const say = useSay();
  const { shown, list, more } = usePaged<Division, HTMLOListElement>(ranking, rankingPageSize);
  return (
    <Card title={say("ranking")}>
      <ol class="divisions" ref={list}>
        {shown.map(({ teams, outcomes, spread }) => (
          <li>
            {!isBySpread && `${say("gap")} ${percent(outcomes.merit)} · `}
            {say("spread")} {shortNumber(spread)}
            {teams.map(({ members }, at) => (
              <p data-side={sideAt(at)}>
                {members.map((number) => labelOf(dice, number)).join(", ")}
              </p>
            ))}
          </li>
        ))}
      </ol>
      {more}
      {ranked > ranking.length && <p class="hint">{say("rankingGoesOn", { count: ranked })}</p>}
    </Card>
  );
});

interface Props extends Omit<Answer, "isBySpread"> {
  notes: Remark[];
  isCurrent: boolean;
  editor: Editor;
}

export function TeamsAnswer({ job, findings, dice, notes, isCurrent, editor }: Props) {
  const say = useSay();
  const { best } = findings;
  const isBySpread = notes.some(({ code }) => code === "one-team-always-wins");
  const answer = { job, findings, dice, isBySpread };
  const markOf = (number: number): Mark => {
    const at = best.teams.findIndex(({ members }) => members.includes(number));
    return { side: sideAt(at), text: teamName(best, at, say) };
  };
  const labels: [string, string] = [teamName(best, 0, say), teamName(best, 1, say)];
  return (
    <>
      <Headline {...answer} />
      {best.teams.length === 2 ? (
        <>
          <OwnTray {...{ job, best, dice, markOf, isCurrent, editor }} />
          {!isBySpread && <SplitSums split={best} {...{ job, labels, isCurrent }} />}
        </>
      ) : (
        <>
          {!isBySpread && <Pairs {...answer} />}
          <Card title={say("dice")}>
            <DiceTray {...{ dice, markOf }} />
          </Card>
        </>
      )}
      {findings.ranking.length > 1 && <Ranking {...answer} />}
    </>
  );
}
