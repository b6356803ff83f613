// Text to take elsewhere, with a button that copies it.
import { useRef, useState } from "preact/hooks";
import { useSay } from "../state/language";

export function Copyable({ label, text }: { label: string; text: string }) {
  const say = useSay();
  const code = useRef<HTMLElement>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // Plain HTTP has no clipboard, so the text is selected for the keyboard.
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  };
  return (
    <div class="copyable">
      <small>{label}</small>
      <code ref={code}>{text}</code>
      <button class="link" aria-label={`${say("copy")}: ${label}`} onClick={() => void copy()}>
        {say(copied === text ? "copied" : "copy")}
      </button>
    </div>
  );
}
