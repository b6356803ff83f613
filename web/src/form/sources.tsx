// Other dice in place of those in the box: an example, a file, or another of its sheets.
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { example, exampleNames, type ExampleName } from "../model/examples";
import type { Setup } from "../model/setup";
import { LanguageContext, useSay } from "../state/language";
import type { Editor } from "../state/setup";
import { FileButton } from "./file";

function Examples({ editor }: { editor: Editor }) {
  const say = useSay();
  const language = useContext(LanguageContext);
  const { question } = editor.setup;
  // The lesson is on the judge's game, so it stays open for the judge's examples and lists no other.
  const isLesson = question === "explain";
  const examples = useMemo(() => {
    const names = exampleNames.filter((name) => !isLesson || name.startsWith("exampleJudge"));
    const kept = isLesson && { question };
    return new Map(names.map((name) => [name, { ...example(name, language), ...kept }]));
  }, [isLesson, language]);
  const rest = (setup: Setup) =>
    JSON.stringify([setup.question, setup.options, setup.hand, setup.hands]);
  const [shown = ""] =
    [...examples].find(
      ([, setup]) => setup.dice === editor.setup.dice && rest(setup) === rest(editor.setup),
    ) ?? [];
  const onChange = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    const chosen = examples.get(list.value as ExampleName);
    if (chosen) editor.showExample(chosen);
  };
  return (
    <select id="examples" aria-label={say("examples")} value={shown} onChange={onChange}>
      <option value="" disabled>
        {say("examples")}…
      </option>
      {[...examples.keys()].map((name) => (
        <option value={name}>{say(name)}</option>
      ))}
    </select>
  );
}

function Sheets({ editor: { file, showSheet } }: { editor: Editor }) {
  const say = useSay();
  if (!file || file.sheets.length < 2) return null;
  const { sheets, shown } = file;
  return (
    <div class="field">
      <label for="sheets">{say("sheetOf", { count: sheets.length })}</label>
      <select
        id="sheets"
        value={sheets.indexOf(shown)}
        onChange={(event) => showSheet(sheets, sheets[event.currentTarget.selectedIndex] ?? shown)}
      >
        {sheets.map(({ name }, at) => (
          <option value={at}>{name}</option>
        ))}
      </select>
    </div>
  );
}

/** Shown only until the next edit, so the text box has nothing of its own to undo meanwhile. */
function Undo() {
  const say = useSay();
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.code !== "KeyZ" || !(event.ctrlKey || event.metaKey) || event.shiftKey) return;
      event.preventDefault();
      if (!event.repeat) history.back();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
  const undo = () => {
    document.getElementById("examples")?.focus();
    history.back();
  };
  return (
    <p class="hint" role="status">
      {say("replaced")}{" "}
      <button id="undo" class="link" onClick={undo}>
        {say("undo")}
      </button>
    </p>
  );
}

export function Sources({ editor }: { editor: Editor }) {
  const say = useSay();
  const { notice, canUndo, file, setup } = editor;
  const guessed = file?.shown.text === setup.dice && file.shown.guessed;
  return (
    <>
      <div class="sources">
        <Examples editor={editor} />
        <FileButton onFile={editor.openFile} />
      </div>
      <Sheets editor={editor} />
      {canUndo && <Undo />}
      {notice && (
        <p class="problem" role="alert">
          {say(notice)}
        </p>
      )}
      {guessed && <p class="note">{say("guessed", { encoding: guessed })}</p>}
    </>
  );
}
