// The options' controls, in groups that fold away.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Word } from "../catalogue";
import { only, type Field, type OptionName, type Options, type Tab } from "../model/setup";
import { isColumnOption } from "../model/table";
import { useSay } from "../state/language";
import { memo } from "../state/memo";
import type { Editor } from "../state/setup";
import { controls, heldAs, labelFor, shownAs } from "./controls";
import { attributesOf, fieldId } from "./field";

interface Shared {
  question: Tab;
  options: Options;
  blamed: Field | null;
  setOptions: Editor["setOptions"];
}

interface FieldProps {
  name: OptionName;
  value: string;
  blamed: Field | null;
  onValue: (value: string) => void;
}

/** No option has this value. */
const writtenChoice = "…";

function TextBox({ name, value, blamed, onValue }: FieldProps) {
  const say = useSay();
  const { blank, isWhole } = controls[name];
  return (
    <input
      {...attributesOf(name, blamed)}
      value={value}
      inputMode={isWhole ? "numeric" : "text"}
      placeholder={typeof blank === "string" ? say(blank) : String(blank)}
      onInput={(event) => onValue(event.currentTarget.value)}
    />
  );
}

function List({ name, value, blamed, onValue }: FieldProps) {
  const say = useSay();
  const { choices = {}, written } = controls[name];
  // The box must stay while what is typed in it passes through one of the choices.
  const [typed, setTyped] = useState<string | null>(null);
  const held = heldAs(name, value);
  const isListed = Object.hasOwn(choices, held);
  const isWritten = written && (!isListed || value === typed);
  const choose = (choice: string) => {
    setTyped(null);
    onValue(written && choice === writtenChoice ? written.start : choice);
  };
  const type = (text: string) => {
    setTyped(text);
    onValue(text);
  };
  return (
    <>
      <select
        {...attributesOf(name, blamed)}
        value={isWritten ? writtenChoice : held}
        onInput={(event) => choose(event.currentTarget.value)}
      >
        {Object.keys(choices).map((choice) => (
          <option value={choice}>{shownAs(name, choice, say)}</option>
        ))}
        {written && <option value={writtenChoice}>{say(written.label)}</option>}
        {!written && !isListed && <option value={held}>{held}</option>}
      </select>
      {isWritten && (
        <input
          {...attributesOf(name, blamed)}
          id={`${fieldId(name)}-written`}
          aria-label={say(written.label)}
          value={value}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
    </>
  );
}

function OptionField({
  name,
  question,
  options,
  blamed,
  setOptions,
}: Shared & { name: OptionName }) {
  const say = useSay();
  const { choices, isWide, applies } = controls[name];
  const value = options[name] ?? "";
  if (applies && !applies(options) && !value) return null;
  const Input = choices ? List : TextBox;
  return (
    <div class="field" data-wide={isWide}>
      <label for={fieldId(name)}>{say(labelFor(name, question))}</label>
      <Input {...{ name, value, blamed }} onValue={(typed) => setOptions({ [name]: typed })} />
    </div>
  );
}

interface Props extends Shared {
  title: Word;
  names: readonly OptionName[];
  startsOpen: boolean;
  mayBeTable: boolean;
}

export const OptionGroup = memo(function OptionGroup({
  title,
  names,
  startsOpen,
  mayBeTable,
  ...shared
}: Props) {
  const say = useSay();
  const details = useRef<HTMLDetailsElement>(null);
  // What bears on the answer is never tucked away unasked. A column's use shows in the table.
  const isInUse = Object.keys(only(names, shared.options)).some(
    (name) => !(mayBeTable && isColumnOption(name)),
  );
  useLayoutEffect(() => {
    if (details.current && (startsOpen || isInUse)) details.current.open = true;
  }, [startsOpen, isInUse]);
  return (
    <details ref={details}>
      <summary>{say(title)}</summary>
      <div class="fields">
        {names.map((name) => (
          <OptionField key={name} name={name} {...shared} />
        ))}
        {names.includes("against") && shared.options.against && (
          <p class="hint" data-wide>
            {say("handHint")}
          </p>
        )}
      </div>
    </details>
  );
});
