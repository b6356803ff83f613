// Hands' distributions, overlaid as histograms.
import {
  Chart,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  Tooltip,
} from "chart.js";
import type { ChartDataset, ChartOptions, TooltipItem } from "chart.js";
import { color } from "chart.js/helpers";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Say } from "../catalogue";
import { chanceOfSums, percent, ratio, shortNumber, type Chance } from "../model/chance";
import type { HandSummary, VersusFindings } from "../model/findings";
import { useSay } from "../state/language";
import { sideAt, usePalette, type Palette, type Side } from "../state/theme";

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement, Tooltip);

interface Bar {
  low: number;
  high: number;
  chance: Chance;
}

export interface Series {
  side: Side;
  label: string;
  mean: number;
  /** Ascending. */
  bins: Bar[];
}

interface Point {
  x: number;
  y: number;
  /** The tooltip; a point with none only brings the outline down to the axis. */
  title?: string;
  text?: string;
}

type Dataset = ChartDataset<"line", Point[]>;
type LineChart = Chart<"line", Point[]>;

const longestLabel = 24;
const mostBoldBins = 64;

/** Sums that lie far apart get bars no wider than this share of the axis, or than 1. */
const widestBar = 1 / 20;

/** The bins are shared with other hands, and may be wide; a certain sum is one bar in its place. */
export function barsOf([lowest, highest]: HandSummary["range"], bins: Bar[]): Bar[] {
  return lowest < highest ? bins : [{ low: lowest, high: lowest, chance: ratio(1n, 1n) }];
}

export function sumsIn({ low, high }: Omit<Bar, "chance">, say: Say): string {
  const written = (sum: number) => String(Number(sum.toFixed(6))).replace("-", "−");
  return low === high ? written(low) : say("range", { from: written(low), to: written(high) });
}

function pointOf({ label }: Series, bar: Bar, say: Say): Point {
  const point = { x: (bar.low + bar.high) / 2, y: bar.chance.value };
  if (point.y === 0) return point;
  const short = label.length > longestLabel ? `${label.slice(0, longestLabel)}…` : label;
  return { ...point, title: sumsIn(bar, say), text: `${short}: ${percent(bar.chance)}` };
}

function isCertain({ bins }: Series): boolean {
  return bins.length === 1;
}

function closestGap({ bins }: Series): number {
  return Math.min(...bins.slice(1).map(({ low }, at) => low - (bins[at]?.low ?? -Infinity)));
}

/** A hand's bars are as wide as its closest two are apart; a certain sum's, as the others' bars. */
function barWidth(series: Series, all: Series[]): number {
  const sums = all.flatMap(({ bins }) => bins.map(({ low }) => low));
  const widest = Math.max(1, widestBar * (Math.max(...sums) - Math.min(...sums)));
  return Math.min(widest, ...(isCertain(series) ? all : [series]).map(closestGap));
}

/** The outline is at zero between bars. */
function outlineOf(series: Series, width: number, say: Say): Point[] {
  const points = series.bins.map((bar) => pointOf(series, bar, say));
  const gapAfter = (at: number) => (points[at + 1]?.x ?? Infinity) - (points[at]?.x ?? -Infinity);
  const floor = (x: number, gap: number, direction: number) =>
    gap > 1.5 * width ? [{ x: x + direction * Math.min(width, gap / 2), y: 0 }] : [];
  return points.flatMap((point, at) => [
    ...floor(point.x, gapAfter(at - 1), -1),
    point,
    ...floor(point.x, gapAfter(at), 1),
  ]);
}

function datasetOf(series: Series, all: Series[], palette: Palette, say: Say): Dataset {
  const colour = palette[series.side];
  return {
    data: outlineOf(series, barWidth(series, all), say),
    stepped: "middle",
    fill: "origin",
    borderColor: colour,
    backgroundColor: color(colour)
      .alpha(0.5 / Math.max(all.length, 2))
      .rgbString(),
    borderWidth: series.bins.length > mostBoldBins ? 1.25 : 2,
    borderDash: all.indexOf(series) % 2 === 1 ? [4, 2] : [],
    pointRadius: 0,
  };
}

/** A number to beat would flatten the other hands, so it runs off the top as a marker instead. */
function ceilingOf(all: Series[]): number | undefined {
  const spread = all.filter((series) => !isCertain(series));
  if (spread.length === 0 || spread.length === all.length) return undefined;
  const chances = spread.flatMap(({ bins }) => bins.map(({ chance }) => chance.value));
  return Math.min(1, 1.15 * Math.max(...chances));
}

function optionsOf(palette: Palette, all: Series[], places: number[]): ChartOptions<"line"> {
  const sumsAreWhole = all.every(({ bins }) => bins.every(({ low }) => Number.isInteger(low)));
  const point = (item?: TooltipItem<"line">) => item?.raw as Point | undefined;
  return {
    animation: false,
    maintainAspectRatio: false,
    parsing: false,
    interaction: { mode: "nearest", axis: "x", intersect: false },
    scales: {
      x: {
        type: "linear",
        min: Math.min(...places),
        max: Math.max(...places),
        grid: { drawOnChartArea: false, color: palette.line },
        border: { color: palette.line },
        ticks: {
          color: palette.faint,
          includeBounds: false,
          maxRotation: 0,
          precision: sumsAreWhole ? 0 : undefined,
        },
      },
      y: {
        min: 0,
        max: ceilingOf(all),
        grid: { color: palette.line, drawTicks: false },
        border: { display: false },
        ticks: {
          color: palette.faint,
          padding: 6,
          includeBounds: false,
          maxTicksLimit: 6,
          callback: (value) => `${shortNumber(100 * Number(value))}%`,
        },
      },
    },
    plugins: {
      tooltip: {
        filter: (item) => point(item)?.text !== undefined,
        callbacks: { title: ([item]) => point(item)?.title, label: (item) => point(item)?.text },
      },
    },
  };
}

/** Chart.js keeps a dataset's points only while the dataset is the same object. */
function redraw(chart: LineChart, datasets: Dataset[], options: ChartOptions<"line">): void {
  const kept = chart.data.datasets;
  chart.data.datasets = datasets.map((dataset, at) => Object.assign(kept[at] ?? {}, dataset));
  chart.options = options;
  chart.update();
}

export function Histograms({ all }: { all: Series[] }) {
  const say = useSay();
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<LineChart>(null);

  // After the frame that shows the figures, so that drawing never delays them.
  useEffect(() => {
    if (!canvas.current) return;
    const datasets = all.map((series) => datasetOf(series, all, palette, say));
    const places = datasets.flatMap(({ data }) => data.map(({ x }) => x));
    const options = optionsOf(palette, all, places);
    if (chart.current) redraw(chart.current, datasets, options);
    else chart.current = new Chart(canvas.current, { type: "line", data: { datasets }, options });
  }, [all, palette, say]);
  useEffect(() => () => chart.current?.destroy(), []);

  return (
    <div>
      <div class="chart">
        <canvas ref={canvas} role="img" aria-label={say("sumsPicture")} />
      </div>
      <p class="legend">
        {all.map(({ side, label, mean }) => (
          <span data-side={side}>
            <bdi>{label}</bdi> <small>{say("mean", { mean: shortNumber(mean) })}</small>
          </span>
        ))}
      </p>
    </div>
  );
}

interface Props {
  findings: VersusFindings;
  labels: [own: string, rival: string];
  /** What turns each hand's sums into the averages that are compared. */
  divisors?: [own: number, rival: number];
}

function seriesOf({ findings, labels, divisors = [1, 1] }: Props, at: 0 | 1): Series {
  const scaled = (sum: number) => sum / divisors[at];
  const { mean, range } = findings.hands[at];
  const bars = (findings.bins ?? []).map(({ low, high, chances }) => ({
    low,
    high,
    chance: chanceOfSums(chances[at], low, high, range),
  }));
  const bins = barsOf(range, bars).map((bar) => ({
    ...bar,
    low: scaled(bar.low),
    high: scaled(bar.high),
  }));
  return { side: sideAt(at), label: labels[at], mean: scaled(mean), bins };
}

export function SumsChart(props: Props) {
  const say = useSay();
  const both = useMemo(
    () => [seriesOf(props, 0), seriesOf(props, 1)],
    [props.findings, ...props.labels, ...(props.divisors ?? [])],
  );
  if (!props.findings.bins) return <p class="hint">{say("tooLargeToDraw")}</p>;
  return <Histograms all={both} />;
}
