// Small pieces that every answer uses.
import type { ComponentChildren, HTMLAttributes } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Word } from "../catalogue";
import type { Die } from "../model/findings";
import { LanguageContext, useSay } from "../state/language";
import type { Side } from "../state/theme";
import type { Work } from "../state/work";

interface CardProps {
  id?: string;
  title: string;
  children: ComponentChildren;
}

export function Card({ id, title, children }: CardProps) {
  return (
    <section id={id} class="card">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Proof({ proved, claim }: { proved: boolean; claim: Word }) {
  const say = useSay();
  return (
    <span class="proof" data-proved={proved}>
      {say(proved ? claim : "notProved")}
    </span>
  );
}

/** What a follow-up to the answer is doing, or why it came to nothing. */
export function Pending({ work: { progress, answered } }: { work: Work }) {
  const say = useSay();
  const language = useContext(LanguageContext);
  const text = progress
    ? say("working", { seconds: progress.seconds.toFixed(1) })
    : (answered?.problem?.message[language] ?? (answered?.failure && say(answered.failure)));
  return text ? <p class="hint">{text}</p> : null;
}

export function labelOf(dice: Die[], number: number): string {
  return dice[number - 1]?.name ?? `#${number}`;
}

interface NamesProps {
  dice: Die[];
  numbers: number[];
  side?: Side;
  most?: number;
}

/** The commas are not seen, but they come along when the names are copied. */
export function DieNames({ dice, numbers, side, most = 20 }: NamesProps) {
  const say = useSay();
  const [unfolded, unfold] = useState<number[] | null>(null);
  const shown = unfolded === numbers ? numbers : numbers.slice(0, most);
  const list = useFocusOnNew<HTMLSpanElement>(unfolded, most);
  return (
    <span class="names" ref={list}>
      {shown.map((number, at) => (
        <span>
          <bdi class="name" data-side={side}>
            {labelOf(dice, number)}
          </bdi>
          <span class="comma">{at + 1 < shown.length && ","}</span>{" "}
        </span>
      ))}
      {shown.length < numbers.length && (
        <button class="link" onClick={() => unfold(numbers)}>
          {say("andMore", { count: numbers.length - most })}
        </button>
      )}
    </span>
  );
}

/** Whenever `growth` takes a new value, the focus goes to the list's child at `first`. */
function useFocusOnNew<List extends HTMLElement>(growth: unknown, first: number) {
  const list = useRef<List>(null);
  useLayoutEffect(() => {
    const item = growth ? list.current?.children[first] : null;
    if (!(item instanceof HTMLElement)) return;
    if (item.tabIndex < 0) item.tabIndex = -1;
    item.focus();
  }, [growth]);
  return list;
}

/**
 * The start of a long list and a button for more, since drawing it all would hold the page up.
 * `list` is for the items' parent.
 */
export function usePaged<Item, List extends HTMLElement = HTMLDivElement>(
  items: Item[],
  pageSize: number,
) {
  const say = useSay();
  const [added, setAdded] = useState(0);
  const list = useFocusOnNew<List>(added, added);
  const left = items.length - added - pageSize;
  const more =
    left <= 0 ? null : (
      <button class="more" onClick={() => setAdded(added + pageSize)}>
        {say("showMore", { count: left })}
      </button>
    );
  return { shown: items.slice(0, added + pageSize), list, more };
}

/** For what may be too wide. It says so, since a phone shows no scroll bar. */
export function Scroller({
  label,
  ...attributes
}: HTMLAttributes<HTMLDivElement> & { label: string }) {
  const say = useSay();
  const box = useRef<HTMLDivElement>(null);
  const [isCut, setCut] = useState(false);
  const measure = () => {
    if (box.current) setCut(box.current.scrollWidth > box.current.clientWidth);
  };
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <>
      {isCut && <p class="hint sideways">{say("scrollSideways")}</p>}
      <div
        class="scroller"
        role="group"
        aria-label={label}
        tabIndex={isCut ? 0 : undefined}
        {...attributes}
        ref={box}
      />
    </>
  );
}
