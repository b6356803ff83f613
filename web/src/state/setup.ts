// The setup being edited, kept in step with the browser's history.
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Word } from "../catalogue";
import { loadSheets, type Sheet } from "../engine/file";
import { example } from "../model/examples";
import type { Opened } from "../model/link";
import { noPick, type OwnPick } from "../model/own";
import { maxDiceLength, turnedTo, withoutReading } from "../model/setup";
import type { Options, Setup, Tab } from "../model/setup";
import { keep, recall, showInAddress, startEntry } from "./history";

interface State {
  setup: Setup;
  /** Where the setup is from. Only an example can be replaced at no loss. */
  source: "example" | "history" | "user";
  /** Why the last link, file or paste was not taken. */
  notice?: Word;
  /** Whether it has just replaced the user's work, which is then a step back in the history. */
  canUndo?: boolean;
  /** The file that the dice came from, if they did. */
  file?: { sheets: Sheet[]; shown: Sheet };
}

export interface Editor extends State {
  edit: (changes: Partial<Setup>) => void;
  setOptions: (changes: Options) => void;
  /** The same pick under new numbers, which is no edit. */
  follow: (mine: OwnPick) => void;
  turnTo: (question: Tab) => void;
  showExample: (setup: Setup) => void;
  openFile: (file: File) => void;
  showSheet: (sheets: Sheet[], shown: Sheet) => void;
  refuse: (notice: Word) => void;
}

/** Browsers limit how often a page may rewrite its address. */
const addressMilliseconds = 400;

const bare: State = { setup: example("exampleJudge1", "en"), source: "example" };

/** A link that cannot be read leaves the work as it was. */
function arrive(opened: Opened | null, before: State): State {
  if (!opened) return bare;
  return "fault" in opened ? { ...before, notice: opened.fault } : { ...opened, source: "history" };
}

function replaced(before: State, next: State): State {
  if (before.source === "example") return { ...next, canUndo: before.canUndo };
  startEntry();
  return { ...next, canUndo: true };
}

function useHistory(setup: Setup, onArrive: (opened: Opened | null) => void): void {
  useLayoutEffect(() => {
    onpopstate = async () => onArrive(await recall());
  }, []);
  useLayoutEffect(() => {
    if (setup === bare.setup) return;
    keep(setup);
    const timer = setTimeout(() => void showInAddress(setup), addressMilliseconds);
    return () => clearTimeout(timer);
  }, [setup]);
}

export function useEditor(opened: Opened | null): Editor {
  const [state, update] = useState(() => arrive(opened, bare));
  useHistory(state.setup, (found) => update((before) => arrive(found, before)));

  const change = useCallback((make: (setup: Setup) => Setup) => {
    update(({ setup, file }) => ({ setup: make(setup), source: "user", file }));
  }, []);
  const setOptions = useCallback((changes: Options) => {
    change((setup) => ({ ...setup, options: { ...setup.options, ...changes } }));
  }, []);
  const refuse = (notice: Word) => update((before) => ({ ...before, notice }));
  const showSheet = (sheets: Sheet[], shown: Sheet) =>
    update((before) => {
      if (shown.text.length > maxDiceLength) {
        // A workbook's other sheets can still be chosen.
        return { ...before, notice: "tooLong", file: { sheets, shown } };
      }
      const options = withoutReading(before.setup.options);
      const setup = { ...before.setup, dice: shown.text, options, mine: noPick };
      return replaced(before, { setup, source: "user", file: { sheets, shown } });
    });
  const openFile = async (file: File) => {
    const loaded = await loadSheets(file);
    if ("fault" in loaded) refuse(loaded.fault);
    else showSheet(loaded.sheets, loaded.sheets[0]);
  };
  return {
    ...state,
    setOptions,
    showSheet,
    refuse,
    edit: (changes) => change((setup) => ({ ...setup, ...changes })),
    follow: (mine) => update((before) => ({ ...before, setup: { ...before.setup, mine } })),
    turnTo: (question) => change((setup) => turnedTo(setup, question)),
    showExample: (setup) => update((before) => replaced(before, { setup, source: "example" })),
    openFile: (file) => void openFile(file),
  };
}
