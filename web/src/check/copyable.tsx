// Text to take elsewhere, with a button that copies it.
import { useRef } from "preact/hooks";
import { useCopy } from "../state/copy";
import { useSay } from "../state/language";

export function Copyable({ label, text }: { label: string; text: string }) {
  const say = useSay();
  const code = useRef<HTMLElement>(null);
  const [isCopied, copy] = useCopy(text, code);
  return (
    <div class="copyable">
      <small>{label}</small>
      <code ref={code}>{text}</code>
      <button class="link" aria-label={`${say("copy")}: ${label}`} onClick={copy}>
        {say(isCopied ? "copied" : "copy")}
      </button>
    </div>
  );
}
