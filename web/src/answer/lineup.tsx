// A pick of players who have costs, roles or groups, as a team sheet.
import type { Job } from "../engine/protocol";
import { estimate, percent, shortNumber } from "../model/chance";
import type { Die, PickFindings } from "../model/findings";
import { useSay } from "../state/language";
import { Card, DieNames, labelOf, Scroller, usePaged } from "./parts";

interface Props {
  job: Job;
  findings: PickFindings;
  dice: Die[];
}

const traits = ["role", "group", "cost"] as const;
const pageSize = 30;

function ByMean({ job, findings: { best, byMean }, dice }: Props) {
  const say = useSay();
  const instead = byMean?.pick.filter((number) => !best.pick.includes(number)) ?? [];
  if (!byMean || instead.length === 0) return null;
  return (
    <p class="hint">
      {say(job.options.low === "yes" ? "byLowestMean" : "byHighestMean", {
        theirs: percent(estimate(byMean.score)),
        ours: percent(best.outcomes.merit),
      })}{" "}
      <DieNames dice={dice} numbers={instead} />
    </p>
  );
}

export function LineUp(props: Props) {
  const say = useSay();
  const { job, findings, dice } = props;
  const { pick, cost } = findings.best;
  const columns = traits.filter((trait) => dice[0]?.[trait] !== undefined);
  // Roles come in the order that the sheet first has them.
  const roles = [...new Set(dice.map(({ role }) => role))];
  const place = (number: number) => roles.indexOf(dice[number - 1]?.role);
  const ordered = [...pick].sort((a, b) => place(a) - place(b));
  const { shown, list, more } = usePaged<number, HTMLTableSectionElement>(ordered, pageSize);
  if (columns.length === 0) return null;
  const { budget } = job.options;
  return (
    <Card id="line-up" title={say("lineUp")}>
      <Scroller label={say("lineUp")}>
        <table class="outcome-table">
          <thead>
            <tr>
              <th scope="col">{say("nameUse")}</th>
              {columns.map((trait) => (
                <th scope="col">{say(`${trait}Use`)}</th>
              ))}
              <th scope="col">{say("meanHeading")}</th>
            </tr>
          </thead>
          <tbody ref={list}>
            {shown.map((number) => (
              <tr>
                <th scope="row">{labelOf(dice, number)}</th>
                {columns.map((trait) => (
                  <td>{dice[number - 1]?.[trait]}</td>
                ))}
                <td>{shortNumber(dice[number - 1]?.mean ?? NaN)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
      {cost !== undefined && (
        <p id="cost">
          {budget
            ? say("costOf", { cost: String(cost), budget })
            : say("costIs", { cost: String(cost) })}
        </p>
      )}
      <ByMean {...props} />
    </Card>
  );
}
