// Small pieces that every answer uses.
import type { ComponentChildren } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Word } from "../catalogue";
import type { Die } from "../model/findings";
import { LanguageContext, useSay } from "../state/language";
import type { Work } from "../state/work";

/** Whose a thing is, which gives it its colour. */
export type Side = "own" | "rival";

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

export function DieNames({ dice, numbers, side, most = 20 }: NamesProps) {
  const say = useSay();
  const [unfolded, unfold] = useState<number[] | null>(null);
  const shown = unfolded === numbers ? numbers : numbers.slice(0, most);
  return (
    <span class="names">
      {shown.map((number) => (
        <>
          <bdi class="name" data-side={side}>
            {labelOf(dice, number)}
          </bdi>{" "}
        </>
      ))}
      {shown.length < numbers.length && (
        <button class="link" onClick={() => unfold(numbers)}>
          {say("andMore", { count: numbers.length - most })}
        </button>
      )}
    </span>
  );
}

/** The start of a long list and a button for more, since drawing it all would hold the page up. */
export function usePaged<Item>(items: Item[], pageSize: number): [Item[], ComponentChildren] {
  const say = useSay();
  const [pages, setPages] = useState(1);
  const left = items.length - pages * pageSize;
  const button =
    left <= 0 ? null : (
      <button class="more" onClick={() => setPages(pages + 1)}>
        {say("showMore", { count: left })}
      </button>
    );
  return [items.slice(0, pages * pageSize), button];
}
