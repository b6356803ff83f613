// Wins, draws and losses: as a bar with its figures, and as rows of a table.
import type { ComponentChildren } from "preact";
import type { Word } from "../catalogue";
import { percent, shortCount } from "../model/chance";
import { outcomeNames, type Outcome, type Outcomes } from "../model/findings";
import { merit, type Measure } from "../model/merit";
import { useSay } from "../state/language";

export type Wording = Record<Outcome, Word>;

export const wordings = {
  player: { win: "win", draw: "draw", loss: "loss" },
  teams: { win: "teamWin", draw: "draw", loss: "teamLoss" },
  turns: { win: "firstWin", draw: "draw", loss: "secondWin" },
} satisfies Record<string, Wording>;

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

export function OutcomeBar({ outcomes, wording = wordings.player, measure = "lose" }: Props) {
  const say = useSay();
  const { chances, counts } = outcomes;
  const figure = percent(merit(outcomes, measure));
  return (
    <div class="outcomes">
      <dl>
        {outcomeNames.map((name) => (
          <div class={name}>
            <dt>{say(wording[name])}</dt>
            <dd class="chance">{percent(chances[name])}</dd>
            {counts && <dd class="count">{shortCount(counts[name])}</dd>}
          </div>
        ))}
      </dl>
      <Bar outcomes={outcomes} />
      <p class="hint">
        {counts ? say("outOf", { total: shortCount(counts.total) }) : say("estimated")}{" "}
        {measure !== "lose" && <b>{say(measure === "gap" ? "gapIs" : "scoreIs", { figure })}</b>}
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
  const { heading, rows, wording = wordings.player, measure = "lose" } = props;
  const say = useSay();
  return (
    <div class="scroller">
      <table class="outcome-table">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <td class="bar-cell" />
            {outcomeNames.map((name) => (
              <th scope="col">{say(wording[name])}</th>
            ))}
            {measure !== "lose" && <th scope="col">{say(measure === "gap" ? "gap" : "score")}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ head, outcomes }) => (
            <tr>
              <th scope="row">{head}</th>
              <td class="bar-cell">
                <Bar outcomes={outcomes} />
              </td>
              {outcomeNames.map((name) => (
                <td>{percent(outcomes.chances[name])}</td>
              ))}
              {measure !== "lose" && <td>{percent(merit(outcomes, measure))}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
