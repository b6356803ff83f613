// The pool as it was read: each die with its faces, marked with the side that takes it.
import { estimate, percent, shortNumber } from "../model/chance";
import type { Die } from "../model/findings";
import { useSay } from "../state/language";
import { memo } from "../state/memo";
import type { Side } from "../state/theme";
import { usePaged } from "./parts";

export interface Mark {
  side: Side;
  text: string;
}

const pageSize = 24;
const mostDrawnSides = 12;

/** Past this, as with exploding dice, a face shows its chance and not its weight. */
const mostCountedSides = 1_000_000;

/** Where each number's pips lie on a grid of three by three, counted along the rows. */
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];

function face(value: number, hasPips: boolean) {
  if (!hasPips) return <span class="face">{String(value).replace("-", "−")}</span>;
  const dots = Array.from(pips[value] ?? "", Number).map(
    (cell) => `M${2 + 2 * (cell % 3)} ${2 + 2 * Math.floor(cell / 3)}h0`,
  );
  return (
    <svg class="face" viewBox="0 0 8 8" role="img" aria-label={String(value)}>
      <path d={dots.join("")} />
    </svg>
  );
}

/** Faces in the order given, as figures. */
export function DiceFaces({ values }: { values: number[] }) {
  return <span class="faces">{values.map((value) => face(value, false))}</span>;
}

const Faces = memo(function Faces({ die, hasPips }: { die: Die; hasPips: boolean }) {
  const say = useSay();
  const { sides } = die;
  const isWhole = die.faces.length === die.faceCount;
  return (
    <span class="faces">
      {die.faces.flatMap(({ value, weight }) =>
        isWhole && sides <= mostDrawnSides ? (
          Array.from({ length: weight }, () => face(value, hasPips))
        ) : (
          <span class="weighted">
            {face(value, hasPips)}
            {sides > mostCountedSides ? (
              <small>
                {percent({ ...estimate(weight / sides), settled: die.faceCount === 1 })}
              </small>
            ) : (
              weight > 1 && <small>×{weight}</small>
            )}
          </span>
        ),
      )}
      {!isWhole && (
        <small>{say("moreFaces", { highest: String(die.highest), count: die.faceCount })}</small>
      )}
    </span>
  );
});

function Traits({ role, group, cost }: Die) {
  const traits = [role, group, cost].filter((trait) => trait !== undefined);
  return traits.length > 0 && <small>{traits.join(" · ")}</small>;
}

interface Props {
  dice: Die[];
  markOf?: (number: number) => Mark | undefined;
  /** With these, each die is a button that adds it to the user's own pick or takes it out. */
  mine?: number[];
  onToggle?: (number: number) => void;
}

export function DiceTray({ dice, markOf, mine = [], onToggle }: Props) {
  const say = useSay();
  const { shown, list, more } = usePaged(dice, pageSize);
  const hasPips = shown.every(
    ({ faces, highest }) => highest in pips && faces.every(({ value }) => value in pips),
  );
  const Tag = onToggle ? "button" : "div";
  return (
    <>
      <div class="tray" ref={list}>
        {shown.map((die, index) => {
          const number = index + 1;
          const [mark, isMine] = [markOf?.(number), mine.includes(number)];
          const toggling = onToggle && { "aria-pressed": isMine, onClick: () => onToggle(number) };
          return (
            <Tag class="die" data-side={mark?.side} {...toggling}>
              <span class="die-head">
                <b>#{number}</b>
                <bdi>{die.name}</bdi>
                <small>{say("mean", { mean: shortNumber(die.mean) })}</small>
              </span>
              <Traits {...die} />
              <Faces die={die} hasPips={hasPips} />
              <span class="marks">
                {isMine && <span class="mark mine">{say("yours")}</span>}
                {mark && <span class="mark">{mark.text}</span>}
              </span>
            </Tag>
          );
        })}
      </div>
      {more}
    </>
  );
}
