import type { RefObject } from "preact";
import { useState } from "preact/hooks";

/** Whether `text` is on the clipboard, and how to put it there. `shown` is where it is on the page. */
export function useCopy(text: string, shown: RefObject<HTMLElement>): [boolean, () => void] {
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP has no clipboard, so the text is selected for the keyboard.
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
    }
  };
  return [copied === text, () => void copy()];
}
