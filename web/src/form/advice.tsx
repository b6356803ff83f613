// What the library says in an error or a note, with a button for each remedy.
import { useContext } from "preact/hooks";
import type { Remark } from "../engine/protocol";
import { optionsOf, type OptionName } from "../model/setup";
import { LanguageContext, useSay } from "../state/language";
import type { Editor } from "../state/setup";
import { goTo } from "./control";

/** The library speaks of options as the command does; here each leads to its control. */
function Cause({ message, names }: { message: string; names: OptionName[] }) {
  const say = useSay();
  return (
    <p class="cause" data-quoting={message.startsWith("'")}>
      {message.split(/(--[a-z]+(?:-[a-z]+)*)/).map((piece) => {
        const name = names.find((known) => piece === `--${known}`);
        if (!name) return piece;
        return (
          <button class="link" onClick={() => goTo(name)}>
            {say(`--${name}`)}
          </button>
        );
      })}
    </p>
  );
}

export function Advice({ remark, editor }: { remark: Remark; editor: Editor }) {
  const say = useSay();
  const language = useContext(LanguageContext);
  const { question, options } = editor.setup;
  const names = optionsOf(question);
  return (
    <>
      <Cause message={remark.message[language]} names={names} />
      {remark.remedies.map(({ option, value }) => {
        const name = names.find((known) => known === option);
        if (!name) return null;
        const apply = () => editor.edit({ options: { ...options, [name]: value }, mine: [] });
        return (
          <button class="remedy" onClick={apply}>
            {say("remedy", { option: say(`--${name}`), value })}
          </button>
        );
      })}
    </>
  );
}
