// The dice, the hands and the options.
import type { Word } from "../catalogue";
import {
  gameOptions,
  isAboutHands,
  maxDiceLength,
  searchOptions,
  tableOptions,
} from "../model/setup";
import type { Field, OptionName, Setup } from "../model/setup";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";
import { attributesOf, fieldId } from "./field";
import { OptionGroup } from "./options";
import { Sources } from "./sources";

interface Props {
  editor: Editor;
  /** The control that an error is about. */
  blamed: Field | null;
}

/** On a phone the answer should come before a screenful of options. */
const isWide = matchMedia("(min-width: 56rem)").matches;

/** A table reads best unwrapped, but a whole pool pasted on one line does not. */
const longLine = /^[^\n[{]{0,80}[[{].{80}/m;

function DiceBox({ editor, blamed }: Props) {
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
      <label for={fieldId("dice")}>{say(isAboutHands(question) ? "namedDice" : "dice")}</label>
      <textarea
        {...attributesOf("dice", blamed)}
        rows={isWide && !isAboutHands(question) ? 11 : 5}
        wrap={longLine.test(dice) ? "soft" : "off"}
        placeholder={say("dicePlaceholder")}
        value={dice}
        onPaste={onPaste}
        onInput={(event) => editor.edit({ dice: event.currentTarget.value })}
      />
    </div>
  );
}

function Hands({ editor, blamed }: Props) {
  const say = useSay();
  return (
    <div class="fields">
      {(["hand", "rival"] as const).map((name) => (
        <div class="field">
          <label for={fieldId(name)}>{say(name)}</label>
          <input
            {...attributesOf(name, blamed)}
            class="hand"
            value={editor.setup[name]}
            onInput={(event) => editor.edit({ [name]: event.currentTarget.value })}
          />
        </div>
      ))}
      <p class="hint" data-wide>
        {say("handHint")}
      </p>
    </div>
  );
}

function HandList({ editor, blamed }: Props) {
  const say = useSay();
  return (
    <>
      <div class="field">
        <label for={fieldId("hands")}>{say("hands")}</label>
        <textarea
          {...attributesOf("hands", blamed)}
          rows={4}
          value={editor.setup.hands}
          onInput={(event) => editor.edit({ hands: event.currentTarget.value })}
        />
      </div>
      <p class="hint">{say("tabletopHint")}</p>
    </>
  );
}

/** The depth of explosions is a rule only where some die explodes. */
function rulesOf({ question, dice, hand, rival, hands, options }: Setup): readonly OptionName[] {
  const rolled = { versus: hand + rival, odds: hands, pick: options.against }[question as string];
  const explodes = Boolean(options.explode) || /[\d\]}%F]!/.test(`${dice} ${rolled ?? ""}`);
  return explodes ? [...gameOptions[question], "explode"] : gameOptions[question];
}

export function Form({ mayBeTable, ...props }: Props & { mayBeTable: boolean }) {
  const say = useSay();
  const { editor, blamed } = props;
  const { question, options } = editor.setup;
  const group = (title: Word, names: readonly OptionName[]) =>
    names.length > 0 && (
      <OptionGroup
        {...{ title, names, question, options, blamed, mayBeTable }}
        startsOpen={isWide && title === "gameOptions"}
        setOptions={editor.setOptions}
      />
    );
  return (
    <section class="card form">
      <Sources editor={editor} />
      {question === "versus" && <Hands {...props} />}
      {question === "odds" && <HandList {...props} />}
      <DiceBox {...props} />
      <p class="hint">{say("diceHint")}</p>
      {group("gameOptions", rulesOf(editor.setup))}
      {group("readingOptions", tableOptions)}
      {group("searchOptions", searchOptions[question])}
    </section>
  );
}
