import { useEffect, useState } from "preact/hooks";
import type { Language } from "../catalogue";
import type { Setup } from "../model/setup";
import { showInAddress } from "../state/history";
import { useSay } from "../state/language";

function ShareButton({ setup }: { setup: Setup }) {
  const say = useSay();
  const [label, setLabel] = useState<"copyLink" | "linkCopied" | "linkInAddress">("copyLink");
  useEffect(() => {
    setLabel("copyLink");
  }, [setup]);
  const share = async () => {
    const link = showInAddress(setup).then(() => new Blob([location.href], { type: "text/plain" }));
    try {
      // Safari lets a page copy only during the click, so the link is handed over as a promise.
      await navigator.clipboard.write([new ClipboardItem({ "text/plain": link })]);
      setLabel("linkCopied");
    } catch {
      setLabel("linkInAddress"); // plain HTTP has no clipboard
    }
  };
  return (
    <button id="share" aria-live="polite" onClick={() => void share()}>
      {say(label)}
    </button>
  );
}

interface Props {
  setup: Setup;
  language: Language;
  onLanguage: (language: Language) => void;
}

export function Header({ setup, language, onLanguage }: Props) {
  const say = useSay();
  const other = language === "en" ? "ko" : "en";
  return (
    <header>
      <img src="icon.svg" alt="" width="32" height="32" />
      <h1>dicepick</h1>
      <p>{say("tagline")}</p>
      <ShareButton setup={setup} />
      <button id="language" lang={other} onClick={() => onLanguage(other)}>
        {say("otherLanguage")}
      </button>
    </header>
  );
}
