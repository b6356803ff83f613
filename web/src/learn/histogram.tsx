// The third method: counts in place of lists, and a running total in place of the searches.
import { useState } from "preact/hooks";
import { percent, ratio, shortCount } from "../model/chance";
import type { SumRow } from "../model/findings";
import { rollsOf, winsIn } from "../model/lesson";
import { useSay } from "../state/language";
import { sumText } from "./lists";
import { Stepper } from "./stepper";

/** With more sums than this, only the ends are labelled, and the bars touch. */
const mostLabelled = 16;

/** A's counts stand above the axis, and B's hang below it. */
function Bars({ rows, step }: { rows: SumRow[]; step: number }) {
  const say = useSay();
  const most = Math.max(...rows.flatMap((row) => [Number(row.own), Number(row.rival)]));
  const isRoomy = rows.length <= mostLabelled;
  const gap = isRoomy ? 0.12 : 0;
  const bars = (side: "own" | "rival") => (
    <svg data-side={side} viewBox={`0 0 ${rows.length} 1`} preserveAspectRatio="none">
      {rows.map((row, at) => {
        const height = Number(row[side]) / most;
        const isLit = step === 0 || (side === "own" ? at === step - 1 : at < step - 1);
        const y = side === "own" ? 1 - height : 0;
        return <rect x={at + gap} width={1 - 2 * gap} {...{ y, height }} data-lit={isLit} />;
      })}
    </svg>
  );
  const labelled = rows.filter((_, at) => isRoomy || at === 0 || at === rows.length - 1);
  return (
    <div class="bars" role="img" aria-label={say("histogramPicture")}>
      <b data-side="own">A</b>
      {bars("own")}
      <small>{say("sum")}</small>
      <div class="axis" data-roomy={isRoomy}>
        {labelled.map((row) => (
          <small>{sumText(row.sum)}</small>
        ))}
      </div>
      <b data-side="rival">B</b>
      {bars("rival")}
    </div>
  );
}

export function Histogram({ rows }: { rows: SumRow[] }) {
  const say = useSay();
  const [step, setStep] = useState(0);
  const row = rows[step - 1];
  const wins = winsIn(rows.slice(0, step));
  const total = rollsOf(rows, "own") * rollsOf(rows, "rival");
  return (
    <>
      <p>{say("histogramIdea")}</p>
      <Bars rows={rows} step={step} />
      <Stepper step={step} last={rows.length} onStep={setStep} />
      <p class="narration" aria-live="polite">
        {row
          ? say("histogramStep", {
              sum: sumText(row.sum),
              ways: shortCount(row.own),
              below: shortCount(row.below),
              product: shortCount(row.own * row.below),
              wins: shortCount(wins),
            })
          : say("histogramStart", { rows: rows.length })}{" "}
        {step === rows.length && (
          <b>
            {say("histogramEnd", {
              wins: shortCount(wins),
              total: shortCount(total),
              chance: percent(ratio(wins, total)),
            })}
          </b>
        )}
      </p>
    </>
  );
}
