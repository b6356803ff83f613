// What the library says in an error or a note, with a button for each remedy.
import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Remark } from "../engine/protocol";
import { optionsOf, type OptionName, type Options, type Tab } from "../model/setup";
import { LanguageContext, useSay } from "../state/language";
import { controls, heldAs, labelFor, shownAs } from "./controls";
import { goTo } from "./field";

interface Props {
  remark: Remark;
  question: Tab;
  onRemedy: (changes: Options) => void;
  /** More ways out. */
  children?: ComponentChildren;
}

export function Advice({ remark, question, onRemedy, children }: Props) {
  const say = useSay();
  const control = (option: string) => optionsOf(question).filter((name) => name === option);
  const label = (name: OptionName) => say(labelFor(name, question));
  const worded = remark.message[useContext(LanguageContext)];
  // Rules that conflict are listed each with its option, outside the sentence's grammar.
  const named = (flag: string) =>
    control(flag.slice(2)).map((name) => `“${label(name)}”`)[0] ?? flag;
  const message = remark.code === "no-legal-split" ? worded.replace(/--[a-z]+/g, named) : worded;
  const remedies = remark.remedies.flatMap(({ option, value }) =>
    control(option).map((name) => ({ name, value: heldAs(name, value) })),
  );
  const others = remark.options
    .flatMap(control)
    .filter((name) => !remedies.some((remedy) => remedy.name === name));
  return (
    <>
      <p class="cause" data-quoting={message.startsWith("'")}>
        {message}
      </p>
      <div class="ways">
        {remedies.map(({ name, value }) => {
          const { zero } = controls[name];
          return (
            <button class="remedy" onClick={() => onRemedy({ [name]: value })}>
              {zero && value === "0" ? say(zero) : `${label(name)}: ${shownAs(name, value, say)}`}
            </button>
          );
        })}
        {children}
        {others.map((name) => (
          <button class="link" onClick={() => goTo(name)}>
            {say("goToOption", { option: label(name) })}
          </button>
        ))}
      </div>
    </>
  );
}
