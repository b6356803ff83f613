// Dims what is out of date, unless it is replaced at once.
import type { HTMLAttributes } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** Not a transition's delay, during which the browser would already repaint all that is inside. */
const graceMilliseconds = 200;

interface Props extends HTMLAttributes<HTMLDivElement> {
  isStale: boolean;
}

export function Fading({ isStale, ...attributes }: Props) {
  const [isOverdue, setOverdue] = useState(false);
  useLayoutEffect(() => {
    if (!isStale) return;
    const timer = setTimeout(() => setOverdue(true), graceMilliseconds);
    return () => {
      clearTimeout(timer);
      setOverdue(false);
    };
  }, [isStale]);
  return <div {...attributes} data-stale={isStale && isOverdue} />;
}
