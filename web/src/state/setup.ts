// The setup being edited, kept in step with the address bar.
import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import type { Word } from "../catalogue";
import { examples } from "../model/examples";
import { loadFile } from "../engine/file";
import { readLink, writeLink, type Opened } from "../model/link";
import { readingOptions, type Options, type Tab, type Setup } from "../model/setup";

export interface Editor {
  setup: Setup;
  /** Why the last link, file or paste was not taken. */
  notice: Word | null;
  /** The encoding that the file was read in, if that was a doubtful guess. */
  guessed: string | null;
  edit: (changes: Partial<Setup>) => void;
  replace: (setup: Setup) => void;
  turnTo: (question: Tab) => void;
  openFile: (file: File) => void;
  refuse: (notice: Word) => void;
}

/** Browsers limit how often a page may rewrite its address. */
const addressMilliseconds = 400;

export async function showInAddress(setup: Setup): Promise<void> {
  history.replaceState(null, "", await writeLink(setup));
}

export function useEditor(opened: Opened | null): Editor {
  const first = opened && "setup" in opened ? opened.setup : examples.exampleJudge1;
  const [setup, setSetup] = useState(first);
  const [notice, setNotice] = useState<Word | null>(
    opened && "fault" in opened ? opened.fault : null,
  );
  const [guess, setGuess] = useState<{ text: string; guessed: string | null }>();
  const isEdited = useRef(false);
  /** Each question keeps its own rules while another is asked. */
  const parked = useRef<Partial<Record<Tab, Options>>>({});

  const edit = useCallback((changes: Partial<Setup>) => {
    isEdited.current = true;
    setNotice(null);
    setSetup((current) => ({ ...current, ...changes }));
  }, []);
  const replace = (next: Setup) => {
    parked.current = {};
    edit(next);
  };
  const turnTo = (question: Tab) => {
    if (question === setup.question) return;
    parked.current[setup.question] = setup.options;
    const reading = Object.fromEntries(readingOptions.map((name) => [name, setup.options[name]]));
    edit({ question, mine: [], options: { ...parked.current[question], ...reading } });
  };
  const openFile = async (file: File) => {
    const loaded = await loadFile(file);
    if ("fault" in loaded) {
      setNotice(loaded.fault);
      return;
    }
    setGuess(loaded);
    edit({ dice: loaded.text, mine: [] });
  };

  useEffect(() => {
    if (!isEdited.current) return;
    const timer = setTimeout(() => void showInAddress(setup), addressMilliseconds);
    return () => {
      clearTimeout(timer);
    };
  }, [setup]);

  useEffect(() => {
    onhashchange = async () => {
      const link = await readLink(location.hash);
      if (link && "setup" in link) replace(link.setup);
      else if (link) setNotice(link.fault);
    };
  }, []);

  const open = (file: File) => void openFile(file);
  const guessed = guess?.text === setup.dice ? guess.guessed : null;
  return { setup, notice, guessed, edit, replace, turnTo, openFile: open, refuse: setNotice };
}
