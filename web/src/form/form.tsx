// The dice, the hands and the options, with any error under the control that it is about.
import type { Word } from "../catalogue";
import { examples, type ExampleName } from "../model/examples";
import { gameOptions, maxDiceLength, readingOptions, searchOptions } from "../model/setup";
import type { Field, OptionName } from "../model/setup";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";
import type { Answered } from "../state/work";
import { controlOf, fieldId } from "./control";
import { FileButton } from "./file";
import { OptionGroup } from "./options";
import { ProblemNote } from "./problem";

interface Props {
  editor: Editor;
  answered: Answered | null;
}

/** On a phone the answer should come before a screenful of options. */
const isWide = matchMedia("(min-width: 56rem)").matches;

/** A table reads best unwrapped, but a whole pool pasted on one line does not. */
const longLine = /^.{80}/m;

function Sources({ editor }: { editor: Editor }) {
  const say = useSay();
  const { dice, question, options } = editor.setup;
  // The lesson is on the judge's game, so it stays open for the judge's examples and lists no other.
  const isLesson = question === "explain";
  const names = (Object.keys(examples) as ExampleName[]).filter(
    (name) => !isLesson || name.startsWith("exampleJudge"),
  );
  const onExample = ({ currentTarget: list }: { currentTarget: HTMLSelectElement }) => {
    editor.replace({ ...examples[list.value as ExampleName], ...(isLesson && { question }) });
  };
  const shown = names.find((name) => {
    const example = examples[name];
    return (
      example.dice === dice &&
      (isLesson || (example.question === question && example.options === options))
    );
  });
  return (
    <div class="sources">
      <select id="examples" aria-label={say("examples")} value={shown ?? ""} onChange={onExample}>
        <option value="" disabled>
          {say("examples")}…
        </option>
        {names.map((name) => (
          <option value={name}>{say(name)}</option>
        ))}
      </select>
      <FileButton onFile={editor.openFile} />
    </div>
  );
}

function DiceBox({ editor, answered }: Props) {
  const say = useSay();
  const { question, dice } = editor.setup;
  const onPaste = (event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }) => {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (dice.length - (selectionEnd - selectionStart) + pasted.length <= maxDiceLength) return;
    event.preventDefault();
    editor.refuse("tooLong");
  };
  return (
    <div class="field">
      <label for={fieldId("dice")}>{say(question === "versus" ? "namedDice" : "dice")}</label>
      <textarea
        {...controlOf("dice", answered?.problem)}
        rows={isWide && question !== "versus" ? 11 : 5}
        wrap={longLine.test(dice) ? "soft" : "off"}
        placeholder={"red: 2, 2, 4, 4, 9, 9\nblue: 1, 1, 6, 6, 8, 8\nd6\nd8"}
        value={dice}
        onPaste={onPaste}
        onInput={(event) => editor.edit({ dice: event.currentTarget.value })}
      />
    </div>
  );
}

function Hands({ editor, answered }: Props) {
  const say = useSay();
  return (
    <div class="fields">
      {(["hand", "rival"] as const).map((name) => (
        <div class="field">
          <label for={fieldId(name)}>{say(name)}</label>
          <input
            {...controlOf(name, answered?.problem)}
            class="hand"
            value={editor.setup[name]}
            onInput={(event) => editor.edit({ [name]: event.currentTarget.value })}
          />
        </div>
      ))}
    </div>
  );
}

export function Form({ editor, answered }: Props) {
  const say = useSay();
  const { question, options } = editor.setup;
  const problemIn = (fields: readonly (Field | null)[]) =>
    answered?.problem && fields.includes(answered.problem.field) ? (
      <ProblemNote problem={answered.problem} job={answered.job} editor={editor} />
    ) : null;
  const group = (title: Word, names: readonly OptionName[]) =>
    names.length > 0 && (
      <OptionGroup
        {...{ title, names, options }}
        problem={answered?.problem}
        startsOpen={isWide && title === "gameOptions"}
        edit={editor.edit}
      >
        {problemIn(names)}
      </OptionGroup>
    );
  return (
    <section class="card form">
      <Sources editor={editor} />
      {editor.notice && (
        <p class="problem" role="alert">
          {say(editor.notice)}
        </p>
      )}
      {editor.guessed && <p class="note">{say("guessed", { encoding: editor.guessed })}</p>}
      {question === "versus" && <Hands editor={editor} answered={answered} />}
      {problemIn(["hand", "rival"])}
      <DiceBox editor={editor} answered={answered} />
      {problemIn(["dice", null]) ?? <p class="hint">{say("diceHint")}</p>}
      {group("gameOptions", gameOptions[question])}
      {group("readingOptions", readingOptions)}
      {group("searchOptions", searchOptions[question])}
    </section>
  );
}
