// Two hands' distributions, overlaid as histograms.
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
import { estimate, percent, shortNumber } from "../model/chance";
import type { Bin, HandSummary, VersusFindings } from "../model/findings";
import { useSay } from "../state/language";
import { usePalette, type Palette } from "../state/theme";

Chart.register(Filler, LinearScale, LineController, LineElement, PointElement, Tooltip);

interface Props {
  findings: VersusFindings;
  labels: [own: string, rival: string];
  /** What turns each hand's sums into the averages that are compared. */
  divisors?: [own: number, rival: number];
}

interface Series extends HandSummary {
  side: "own" | "rival";
  label: string;
  bins: (Omit<Bin, "chances"> & { chance: number })[];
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

function seriesOf(
  { findings: { hands, bins }, labels, divisors = [1, 1] }: Props,
  at: 0 | 1,
): Series {
  const scaled = (sum: number) => sum / divisors[at];
  const [lowest, highest] = hands[at].range;
  const label = labels[at];
  return {
    side: at === 0 ? "own" : "rival",
    label: label.length > longestLabel ? `${label.slice(0, longestLabel)}…` : label,
    mean: scaled(hands[at].mean),
    range: [scaled(lowest), scaled(highest)],
    bins: (bins ?? []).map(({ low, high, chances }) => ({
      low: scaled(low),
      high: scaled(high),
      chance: chances[at],
    })),
  };
}

function pointOf({ label, range }: Series, bin: Series["bins"][number], say: Say): Point {
  const point = { x: (bin.low + bin.high) / 2, y: bin.chance };
  if (bin.chance === 0) return point;
  const [from, to] = [bin.low, bin.high].map((sum) => String(Number(sum.toFixed(6))));
  const chance = { ...estimate(bin.chance), settled: bin.low <= range[0] && range[1] <= bin.high };
  const title = from === to ? from : say("range", { from: from ?? "", to: to ?? "" });
  return { ...point, title, text: `${label}: ${percent(chance)}` };
}

/** Each bin is as wide as the closest two are apart, and the outline is at zero between them. */
function outlineOf(series: Series, say: Say): Point[] {
  const points = series.bins.map((bin) => pointOf(series, bin, say));
  const gapAfter = (at: number) => (points[at + 1]?.x ?? Infinity) - (points[at]?.x ?? -Infinity);
  const width = points.length > 1 ? Math.min(...points.map((_, at) => gapAfter(at))) : 1;
  const floor = (x: number, gap: number, direction: number) =>
    gap > 1.5 * width ? [{ x: x + direction * Math.min(width, gap / 2), y: 0 }] : [];
  return points.flatMap((point, at) => [
    ...floor(point.x, gapAfter(at - 1), -1),
    point,
    ...floor(point.x, gapAfter(at), 1),
  ]);
}

function datasetOf(series: Series, palette: Palette, say: Say): Dataset {
  const colour = palette[series.side];
  return {
    data: outlineOf(series, say),
    stepped: "middle",
    fill: "origin",
    borderColor: colour,
    backgroundColor: color(colour).alpha(0.25).rgbString(),
    borderWidth: series.bins.length > mostBoldBins ? 1.25 : 2,
    borderDash: series.side === "rival" ? [4, 2] : [],
    pointRadius: 0,
  };
}

/** A number to beat would flatten the other hand, so it runs off the top as a marker instead. */
function ceilingOf(both: Series[]): number | undefined {
  const [spread, other] = both.filter(({ range }) => range[0] < range[1]);
  if (!spread || other) return undefined;
  return Math.min(1, 1.15 * Math.max(...spread.bins.map(({ chance }) => chance)));
}

function optionsOf(palette: Palette, both: Series[], places: number[]): ChartOptions<"line"> {
  const sumsAreWhole = both.every(({ bins }) => bins.every(({ low }) => Number.isInteger(low)));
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
        max: ceilingOf(both),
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
  chart.data.datasets.forEach((dataset, at) => Object.assign(dataset, datasets[at]));
  chart.options = options;
  chart.update();
}

function Histograms(props: Props) {
  const say = useSay();
  const palette = usePalette();
  const canvas = useRef<HTMLCanvasElement>(null);
  const chart = useRef<LineChart>(null);
  const both = useMemo(
    () => [seriesOf(props, 0), seriesOf(props, 1)],
    [props.findings, ...props.labels, ...(props.divisors ?? [])],
  );

  // After the frame that shows the figures, so that drawing never delays them.
  useEffect(() => {
    if (!canvas.current) return;
    const datasets = both.map((series) => datasetOf(series, palette, say));
    const places = datasets.flatMap(({ data }) => data.map(({ x }) => x));
    const options = optionsOf(palette, both, places);
    if (chart.current) redraw(chart.current, datasets, options);
    else chart.current = new Chart(canvas.current, { type: "line", data: { datasets }, options });
  }, [both, palette, say]);
  useEffect(() => () => chart.current?.destroy(), []);

  return (
    <div>
      <div class="chart">
        <canvas ref={canvas} role="img" aria-label={say("sumsPicture")} />
      </div>
      <p class="legend">
        {both.map(({ side, label, mean }) => (
          <span data-side={side}>
            <bdi>{label}</bdi> <small>{say("mean", { mean: shortNumber(mean) })}</small>
          </span>
        ))}
      </p>
    </div>
  );
}

export function SumsChart(props: Props) {
  const say = useSay();
  if (!props.findings.bins) return <p class="hint">{say("tooLargeToDraw")}</p>;
  return <Histograms {...props} />;
}
