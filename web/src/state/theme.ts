// The style sheet's colours, for what is painted on a canvas and so cannot inherit them.
import { useEffect, useMemo, useState } from "preact/hooks";

/** Whose a thing is, which gives it its colour. More than six take them in turn. */
const sides = ["own", "rival", "third", "fourth", "fifth", "sixth"] as const;
export type Side = (typeof sides)[number];

export function sideAt(index: number): Side {
  return sides[index % sides.length] ?? "own";
}

const names = [...sides, "card", "sunken", "line", "text", "faint"] as const;
export type Palette = Record<(typeof names)[number], string>;

const darkMode = matchMedia("(prefers-color-scheme: dark)");

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const colours = names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(colours) as Palette;
}

export function usePalette(): Palette {
  const [isDark, setDark] = useState(darkMode.matches);
  useEffect(() => {
    const follow = () => setDark(darkMode.matches);
    darkMode.addEventListener("change", follow);
    return () => darkMode.removeEventListener("change", follow);
  }, []);
  return useMemo(readPalette, [isDark]);
}
