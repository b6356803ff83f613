// The first method: both sides' sums in full, and every pair of them compared.
import { useState } from "preact/hooks";
import { shortCount } from "../model/chance";
import type { SumRow } from "../model/findings";
import { rollsOf, sumAt, winsIn } from "../model/lesson";
import { useSay } from "../state/language";
import { Stepper } from "./stepper";

const mostListed = 36n;

export function sumText(sum: number): string {
  return String(sum).replace("-", "−");
}

/** All positions of a short list. Of a long one, its ends and those near `focus`; null is a gap. */
function shownPositions(length: bigint, focus: bigint): (bigint | null)[] {
  const reach = length <= mostListed ? length : mostListed / 6n;
  const near = (centre: bigint) =>
    Array.from({ length: 2 * Number(reach) }, (_, offset) => centre - reach + BigInt(offset));
  const shown = [...new Set([0n, focus, length].flatMap(near))].filter(
    (at) => at >= 0n && at < length,
  );
  return shown.flatMap((at, index) =>
    index === 0 || shown[index - 1] === at - 1n ? [at] : [null, at],
  );
}

interface ListProps {
  rows: SumRow[];
  side: "own" | "rival";
  focus: bigint;
  /** How a position is drawn; see learn.css. */
  stateOf: (position: bigint) => "lit" | "dim" | undefined;
}

export function SumList({ rows, side, focus, stateOf }: ListProps) {
  return (
    <div class="sum-list" data-side={side}>
      <b>{side === "own" ? "A" : "B"}</b>
      <span>
        {shownPositions(rollsOf(rows, side), focus).map((position) =>
          position === null ? (
            <span>…</span>
          ) : (
            <span class="sum" data-state={stateOf(position)}>
              {sumText(sumAt(rows, side, position))}
            </span>
          ),
        )}
      </span>
    </div>
  );
}

/** A square of all pairs, A's sums across and B's upwards. Those that A wins are filled. */
function Pairs({ rows, done }: { rows: SumRow[]; done: number }) {
  const say = useSay();
  const [width, height] = [Number(rollsOf(rows, "own")), Number(rollsOf(rows, "rival"))];
  const outline = (part: SumRow[]) =>
    `M0 1${part.map((row) => `V${1 - Number(row.below) / height}h${Number(row.own) / width}`).join("")}V1`;
  return (
    <figure class="pairs">
      <svg viewBox="0 0 1 1" role="img" aria-label={say("pairsPicture")}>
        <path class="ahead" d={outline(rows)} />
        <path d={outline(rows.slice(0, done))} />
      </svg>
      <figcaption class="hint">{say("pairsPicture")}</figcaption>
    </figure>
  );
}

export function Lists({ rows }: { rows: SumRow[] }) {
  const say = useSay();
  const [step, setStep] = useState(0);
  const ownRows = rows.filter((row) => row.own > 0n);
  const row = ownRows[step - 1];
  const [own, rival] = [rollsOf(rows, "own"), rollsOf(rows, "rival")];
  const passed = ownRows.slice(0, step);
  return (
    <>
      <p>
        {say("listsIdea", {
          own: shortCount(own),
          rival: shortCount(rival),
          pairs: shortCount(own * rival),
        })}
      </p>
      <div class="beside">
        <div>
          <SumList
            rows={rows}
            side="own"
            focus={rollsOf(passed, "own")}
            stateOf={(at) => (sumAt(rows, "own", at) === row?.sum ? "lit" : undefined)}
          />
          <SumList
            rows={rows}
            side="rival"
            focus={row?.below ?? 0n}
            stateOf={(at) => (row && at < row.below ? "lit" : undefined)}
          />
        </div>
        <Pairs rows={rows} done={row ? rows.indexOf(row) + 1 : 0} />
      </div>
      <Stepper step={step} last={ownRows.length} onStep={setStep} />
      <p class="narration" aria-live="polite">
        {row
          ? say("listsStep", {
              sum: sumText(row.sum),
              ways: shortCount(row.own),
              below: shortCount(row.below),
              wins: shortCount(winsIn(passed)),
              comparisons: shortCount(rollsOf(passed, "own") * rival),
            })
          : say("listsStart")}
      </p>
    </>
  );
}
