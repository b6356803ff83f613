// Wins, draws and losses: as a bar with its figures, and as rows of a table.
import type { ComponentChildren } from "preact";
import type { Word } from "../catalogue";
import type { Job } from "../engine/protocol";
import { percent, shortCount } from "../model/chance";
import { outcomeNames, type Outcome, type Outcomes } from "../model/findings";
import { useSay } from "../state/language";
import { Scroller, usePaged } from "./parts";

export type Wording = Record<Outcome, Word>;

export const wordings = {
  player: { win: "win", draw: "draw", loss: "loss" },
  teams: { win: "teamWin", draw: "draw", loss: "teamLoss" },
  turns: { win: "firstWin", draw: "draw", loss: "secondWin" },
} satisfies Record<string, Wording>;

/** The figure that is ranked by, where that is not the chance to win. */
type Measure = "score" | "gap";

export function styleOf({ question, options }: Job): Pick<Props, "wording" | "measure"> {
  if (question === "balance") return { wording: wordings.teams, measure: "gap" };
  return { measure: (options.draws ?? "lose") === "lose" ? undefined : "score" };
}

const rowsPageSize = 20;

/** On a phone a long count may go on in a second line, after a comma. */
function breakable(count: string) {
  return count.split(/(?<=,)/).map((group) => [group, <wbr />]);
}

function Bar({ outcomes: { chances } }: { outcomes: Outcomes }) {
  const possible = outcomeNames.filter((name) => chances[name].log10 > -Infinity);
  return (
    <div class="bar" aria-hidden="true">
      {possible.map((name) => (
        <span key={name} class={name} style={{ flexGrow: 100 * chances[name].value }} />
      ))}
    </div>
  );
}

interface Props {
  outcomes: Outcomes;
  wording?: Wording;
  measure?: Measure;
}

export function OutcomeBar({ outcomes, wording = wordings.player, measure }: Props) {
  const say = useSay();
  const { chances, counts } = outcomes;
  const figure = percent(outcomes.merit);
  return (
    <div class="outcomes">
      <dl>
        {outcomeNames.map((name) => (
          <div class={name}>
            <dt>{say(wording[name])}</dt>
            <dd class="chance">{percent(chances[name])}</dd>
            {counts && <dd class="count">{breakable(shortCount(counts[name]))}</dd>}
          </div>
        ))}
      </dl>
      <Bar outcomes={outcomes} />
      <p class="hint">
        {counts ? say("outOf", { total: shortCount(counts.total) }) : say("estimated")}{" "}
        {measure && <b>{say(`${measure}Is`, { figure })}</b>}
      </p>
    </div>
  );
}

export interface Row {
  head: ComponentChildren;
  outcomes: Outcomes;
}

interface TableProps extends Omit<Props, "outcomes"> {
  heading: string;
  rows: Row[];
}

export function OutcomeTable(props: TableProps) {
  const { heading, rows, wording = wordings.player, measure } = props;
  const say = useSay();
  const { shown, list, more } = usePaged<Row, HTMLTableSectionElement>(rows, rowsPageSize);
  return (
    <>
      <Scroller label={heading}>
        <table class="outcome-table">
          <thead>
            <tr>
              <th scope="col">{heading}</th>
              <td class="bar-cell" />
              {outcomeNames.map((name) => (
                <th scope="col">{say(wording[name])}</th>
              ))}
              {measure && <th scope="col">{say(measure)}</th>}
            </tr>
          </thead>
          <tbody ref={list}>
            {shown.map(({ head, outcomes }) => (
              <tr>
                <th scope="row">{head}</th>
                <td class="bar-cell">
                  <Bar outcomes={outcomes} />
                </td>
                {outcomeNames.map((name) => (
                  <td>{percent(outcomes.chances[name])}</td>
                ))}
                {measure && <td>{percent(outcomes.merit)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}
