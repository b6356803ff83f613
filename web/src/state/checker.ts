// What the Check tab holds. It is kept apart from the setup, so it can reach no link.
import { useRef, useState } from "preact/hooks";
import type { Word } from "../catalogue";
import { checkCode, checkEntries, type Standing } from "../engine/checking";
import { loadText } from "../engine/file";
import type { Entry, Verdict } from "../model/verdict";
import type { RunLanguage } from "../runner/protocol";

export interface Draft {
  language: RunLanguage | "other";
  code: string;
  /** By the small case's index; one that is absent passed. */
  entries: Entry[];
}

export type Outcome =
  | { verdict: Verdict; of: Draft }
  /** The standing is null until the first case. */
  | { standing: Standing | null }
  | { fault: Word };

export interface Checker {
  draft: Draft;
  outcome: Outcome | null;
  edit: (changes: Partial<Draft>) => void;
  openFile: (file: File) => void;
  start: () => void;
  stop: () => void;
}

/** Where the text leaves no doubt. */
function languageOf(code: string): RunLanguage | undefined {
  const isPython = /^\s*def\s+solution\b/m.test(code);
  const isJavaScript = /^\s*(export\s+)?(function|const|let|var)\s+solution\b/m.test(code);
  return isPython === isJavaScript ? undefined : isPython ? "python" : "javascript";
}

export function useChecker(): Checker {
  const [draft, setDraft] = useState<Draft>({ language: "python", code: "", entries: [] });
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const running = useRef<AbortController | null>(null);

  const stop = () => {
    running.current?.abort();
    setOutcome(null);
  };
  const edit = (changes: Partial<Draft>) => {
    const language = changes.language ?? languageOf(changes.code ?? "") ?? draft.language;
    if (language !== draft.language) stop();
    setDraft((current) => ({ ...current, ...changes, language }));
  };
  const openFile = async (file: File) => {
    const loaded = await loadText(file);
    stop();
    if ("fault" in loaded) setOutcome(loaded);
    else edit({ code: loaded.text });
  };
  const start = async () => {
    stop();
    const controller = (running.current = new AbortController());
    const show = (next: Outcome) => {
      if (!controller.signal.aborted) setOutcome(next);
    };
    show({ standing: null });
    const { language, code, entries } = draft;
    try {
      const verdict = await (language === "other"
        ? checkEntries(entries)
        : checkCode(language, code, controller.signal, (standing) => show({ standing })));
      show({ verdict, of: draft });
    } catch {
      show({ fault: "checkerUnloaded" });
    }
    controller.abort();
  };
  return {
    draft,
    outcome,
    edit,
    openFile: (file) => void openFile(file),
    start: () => void start(),
    stop,
  };
}
