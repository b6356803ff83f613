// The second method: one binary search of B's sorted sums, a comparison at a time.
import { useState } from "preact/hooks";
import { shortCount } from "../model/chance";
import type { SumRow } from "../model/findings";
import { probesFor, rollsOf, type Probe } from "../model/lesson";
import { useSay } from "../state/language";
import { SumList, sumText } from "./lists";
import { Stepper } from "./stepper";

function ProbeRow({ probe, length, sought }: { probe: Probe; length: bigint; sought: number }) {
  const { low, high, middle, found } = probe;
  const share = (count: bigint) => `${(100 * Number(count)) / Number(length)}%`;
  return (
    <tr>
      <td class="range" aria-hidden="true">
        <svg data-side="rival">
          <rect x={share(low)} width={share(high - low)} height="100%" />
          <rect class="middle" x={share(middle)} width={share(1n)} height="100%" />
        </svg>
      </td>
      {[low, high, middle].map((position) => (
        <td>{shortCount(position)}</td>
      ))}
      <td>
        {sumText(found)} {found < sought ? "<" : "≥"} {sumText(sought)}
      </td>
    </tr>
  );
}

export function Search({ rows, median }: { rows: SumRow[]; median: number }) {
  const say = useSay();
  const [{ sought, step }, setPlace] = useState({ sought: median, step: 0 });
  const probes = probesFor(rows, sought);
  const length = rollsOf(rows, "rival");
  const below = rows.find((row) => row.sum === sought)?.below ?? 0n;
  const probe = probes[step - 1];
  const isOver = step > probes.length;
  const stateOf = (at: bigint) => {
    if (isOver) return at < below ? "lit" : undefined;
    if (at === probe?.middle) return "lit";
    return probe && (at < probe.low || at >= probe.high) ? "dim" : undefined;
  };
  const sum = sumText(sought);
  return (
    <>
      <p>{say("searchIdea")}</p>
      <label class="sought">
        {say("sought")}
        <select
          id="sought"
          value={sought}
          onInput={(event) => setPlace({ sought: Number(event.currentTarget.value), step: 0 })}
        >
          {rows.map((row) => row.own > 0n && <option value={row.sum}>{sumText(row.sum)}</option>)}
        </select>
      </label>
      <SumList
        rows={rows}
        side="rival"
        focus={isOver ? below : (probe?.middle ?? length / 2n)}
        stateOf={stateOf}
      />
      <Stepper
        step={step}
        last={probes.length + 1}
        onStep={(to) => setPlace({ sought, step: to })}
      />
      <p class="narration" aria-live="polite">
        {isOver
          ? say("searchEnd", {
              sum,
              below: shortCount(below),
              probes: probes.length,
              length: shortCount(length),
            })
          : probe
            ? say(probe.found < sought ? "searchSmaller" : "searchNotSmaller", {
                middle: shortCount(probe.middle),
                found: sumText(probe.found),
                sum,
              })
            : say("searchStart", { length: shortCount(length) })}
      </p>
      {step > 0 && (
        <div class="scroller">
          <table class="outcome-table probes">
            <thead>
              <tr>
                {["", "low", "high", "mid", "B[mid]"].map((name) => (
                  <th>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {probes.slice(0, step).map((made) => (
                <ProbeRow probe={made} length={length} sought={sought} />
              ))}
            </tbody>
          </table>
        </div>
      )}
    </>
  );
}
