// The matrix as a heat map: a table while its figures fit, and past that a pixel for each pair.
import { color } from "chart.js/helpers";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { estimate, percent, wholePercent, type Chance } from "../model/chance";
import { outcomeNames, type Die, type MatrixFindings, type Outcome } from "../model/findings";
import { useSay } from "../state/language";
import { usePalette, type Palette } from "../state/theme";
import { labelOf, Scroller } from "./parts";

interface Props {
  findings: MatrixFindings;
  dice: Die[];
}

interface GridProps extends Props {
  /** The cell being read out, as an index into the arrays. */
  cell: number | null;
  onPoint: (cell: number) => void;
}

const largestTable = 32;

/** Past this, columns go by the numbers that the rows show beside their names. */
const longestHeading = 8;
const mostTicks = 10;

/** How strongly a cell is tinted. The least is still seen, and text stays legible on the most. */
const [leastTint, mostTint] = [0.14, 0.62];

function chanceAt({ chances }: MatrixFindings, outcome: Outcome, cell: number): Chance {
  const value = chances[outcome][cell] ?? NaN;
  return { ...estimate(value), settled: value === 0 || value === 1 };
}

function tintAt({ chances, verdicts }: MatrixFindings, cell: number): number {
  const lead = Math.abs((chances.win[cell] ?? 0) - (chances.loss[cell] ?? 0));
  return verdicts[cell] ? leastTint + (mostTint - leastTint) * lead : 0;
}

function sideAt({ verdicts }: MatrixFindings, cell: number) {
  return (["rival", undefined, "own"] as const)[(verdicts[cell] ?? 0) + 1];
}

function Table({ findings, dice, cell: current, onPoint }: GridProps) {
  const isNumbered = dice.some(({ name }) => name && name.length > longestHeading);
  const heading = (number: number, scope: "row" | "col") => (
    <th scope={scope} title={labelOf(dice, number)}>
      {isNumbered && <small>#{number} </small>}
      {!(isNumbered && scope === "col") && <bdi>{labelOf(dice, number)}</bdi>}
    </th>
  );
  const entry = (cell: number) => (
    <td
      data-side={sideAt(findings, cell)}
      data-current={cell === current}
      style={{ "--tint": `${100 * tintAt(findings, cell)}%` }}
      onPointerMove={() => onPoint(cell)}
      onPointerDown={() => onPoint(cell)}
    >
      {wholePercent(chanceAt(findings, "win", cell))}
    </td>
  );
  return (
    <table class="heat">
      <tr>
        <td />
        {dice.map((_, column) => heading(column + 1, "col"))}
      </tr>
      {dice.map((_, row) => (
        <tr>
          {heading(row + 1, "row")}
          {dice.map((_, column) => entry(row * dice.length + column))}
        </tr>
      ))}
    </table>
  );
}

function paint(findings: MatrixFindings, palette: Palette): ImageData {
  const image = new ImageData(findings.size, findings.size);
  const colours = { own: color(palette.own).rgb, rival: color(palette.rival).rgb };
  const tints = Float32Array.from(findings.verdicts, (_, cell) => tintAt(findings, cell));
  const strongest = tints.reduce((most, tint) => Math.max(most, tint), leastTint);
  tints.forEach((tint, cell) => {
    const { r, g, b } = colours[sideAt(findings, cell) ?? "own"];
    image.data[4 * cell] = r;
    image.data[4 * cell + 1] = g;
    image.data[4 * cell + 2] = b;
    image.data[4 * cell + 3] = (255 * tint) / strongest; // with no text to keep legible
  });
  return image;
}

function Pixels({ findings, cell, onPoint }: GridProps) {
  const { size } = findings;
  const canvas = useRef<HTMLCanvasElement>(null);
  const palette = usePalette();
  useLayoutEffect(() => {
    canvas.current?.getContext("2d")?.putImageData(paint(findings, palette), 0, 0);
  }, [findings, palette]);
  const point = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const side = event.currentTarget.clientWidth;
    const index = (offset: number) => within(Math.floor((offset / side) * size), size);
    onPoint(index(event.offsetY) * size + index(event.offsetX));
  };
  const middle = (index: number) => `${(100 * (index + 0.5)) / size}%`;
  const step = 5 * Math.ceil(size / mostTicks / 5);
  const ticks = Array.from({ length: Math.floor(size / step) }, (_, at) => (at + 1) * step);
  return (
    <div class="pixels">
      <canvas ref={canvas} width={size} height={size} onPointerMove={point} onPointerDown={point} />
      {[1, ...ticks].map((number) => (
        <>
          <small class="across" style={{ left: middle(number - 1) }}>
            {number}
          </small>
          <small class="down" style={{ top: middle(number - 1) }}>
            #{number}
          </small>
        </>
      ))}
      {cell !== null && (
        <span
          data-current
          style={{ top: middle(Math.floor(cell / size)), left: middle(cell % size) }}
        />
      )}
    </div>
  );
}

function within(index: number, size: number): number {
  return Math.min(Math.max(index, 0), size - 1);
}

function Readout({ findings, dice, cell }: Props & { cell: number }) {
  const say = useSay();
  const [win = "", draw = "", loss = ""] = outcomeNames.map((outcome) =>
    percent(chanceAt(findings, outcome, cell)),
  );
  const row = labelOf(dice, Math.floor(cell / findings.size) + 1);
  const column = labelOf(dice, (cell % findings.size) + 1);
  return say("cell", { row, column, win, draw, loss });
}

export function HeatMap(props: Props) {
  const say = useSay();
  const { size } = props.findings;
  const [pointed, onPoint] = useState<number | null>(null);
  const cell = pointed !== null && pointed < size * size ? pointed : null;
  const steered = useRef<HTMLElement | null>(null);
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const down = { ArrowUp: -1, ArrowDown: 1 }[event.key] ?? 0;
    const right = { ArrowLeft: -1, ArrowRight: 1 }[event.key] ?? 0;
    if (!down && !right) return;
    event.preventDefault();
    const [row, column] = [Math.floor((cell ?? 0) / size), (cell ?? 0) % size];
    steered.current = event.currentTarget;
    onPoint(within(row + down, size) * size + within(column + right, size));
  };
  // The view follows the keys, but must not slide away under a pointer.
  useLayoutEffect(() => {
    const current = steered.current?.querySelector('[data-current="true"]');
    current?.scrollIntoView({ block: "nearest", inline: "nearest" });
    steered.current = null;
  }, [cell]);
  const Grid = size <= largestTable ? Table : Pixels;
  return (
    <>
      <Scroller id="heat" label={say("heatMap")} tabIndex={0} onKeyDown={onKeyDown}>
        <Grid {...props} cell={cell} onPoint={onPoint} />
      </Scroller>
      <p class="legend">
        <span data-side="own">{say("rowWins")}</span>
        <span data-side="rival">{say("columnWins")}</span>
      </p>
      <p id="readout" class="hint" role="status">
        {cell === null ? say("pointHint") : <Readout {...props} cell={cell} />}
      </p>
    </>
  );
}
