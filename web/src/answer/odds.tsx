// How each hand's sums fall: as a chart, and as a table to look a sum up in.
import { useMemo, useState } from "preact/hooks";
import { percent, shortNumber } from "../model/chance";
import type { Die, OddsFindings } from "../model/findings";
import { useSay } from "../state/language";
import { sideAt } from "../state/theme";
import { barsOf, Histograms, sumsIn } from "./chart";
import { DiceTray } from "./dice";
import { Card, Scroller, usePaged } from "./parts";

const views = ["exactly", "atLeast"] as const;
type View = (typeof views)[number];

const sumsPageSize = 40;

function Hand({ hand, at }: { hand: string; at: number }) {
  return (
    <bdi class="name" data-side={sideAt(at)}>
      {hand}
    </bdi>
  );
}

function Summary({ hands }: OddsFindings) {
  const say = useSay();
  return (
    <section class="card headline">
      <Scroller label={say("hands")}>
        <table id="summary" class="outcome-table">
          <thead>
            <tr>
              {(["theHand", "meanHeading", "deviation", "sumRange"] as const).map((heading) => (
                <th scope="col">{say(heading)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {hands.map(({ hand, mean, deviation, range: [low, high] }, at) => (
              <tr>
                <th scope="row">
                  <Hand {...{ hand, at }} />
                </th>
                <td>{shortNumber(mean)}</td>
                <td>{shortNumber(deviation)}</td>
                <td>{sumsIn({ low, high }, say)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </section>
  );
}

function Sums({ findings: { hands, bins }, view }: { findings: OddsFindings; view: View }) {
  const say = useSay();
  const { shown, list, more } = usePaged<(typeof bins)[number], HTMLTableSectionElement>(
    bins,
    sumsPageSize,
  );
  return (
    <>
      <Scroller label={say(view)}>
        <table id="sums" class="outcome-table">
          <thead>
            <tr>
              <th scope="col">{say(view === "exactly" ? "sumIs" : "sumIsAtLeast")}</th>
              {hands.map(({ hand }, at) => (
                <th scope="col">
                  <Hand {...{ hand, at }} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody ref={list}>
            {shown.map((bin) => (
              <tr>
                <th scope="row">
                  {sumsIn(view === "exactly" ? bin : { ...bin, high: bin.low }, say)}
                </th>
                {bin[view].map((chance) => (
                  <td>{percent(chance)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}

export function OddsAnswer({ findings, dice }: { findings: OddsFindings; dice: Die[] }) {
  const say = useSay();
  const [view, setView] = useState<View>("exactly");
  const all = useMemo(
    () =>
      findings.hands.map(({ hand, mean, range }, at) => {
        const bars = findings.bins.flatMap(({ low, high, [view]: chances }) => {
          const chance = chances[at];
          return chance ? { low, high: view === "exactly" ? high : low, chance } : [];
        });
        const bins = view === "exactly" ? barsOf(range, bars) : bars;
        return { side: sideAt(at), label: hand, mean, bins };
      }),
    [findings, view],
  );
  return (
    <>
      <Summary {...findings} />
      <Card title={say("sums")}>
        <div class="choices" role="group" aria-label={say("sums")}>
          {views.map((name) => (
            <button id={name} aria-pressed={name === view} onClick={() => setView(name)}>
              {say(name)}
            </button>
          ))}
        </div>
        <Histograms all={all} />
        <Sums {...{ findings, view }} />
      </Card>
      {dice.length > 0 && (
        <Card title={say("dice")}>
          <DiceTray dice={dice} />
        </Card>
      )}
    </>
  );
}
