// A control for each of the command's options that makes sense on a page.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Word } from "../catalogue";
import type { Problem } from "../engine/protocol";
import { only, type OptionName, type Options } from "../model/setup";
import { useSay } from "../state/language";
import { memo } from "../state/memo";
import type { Editor } from "../state/setup";
import { controlOf, fieldId } from "./control";

interface Control {
  /** A list's values with their labels, "" being the default. Null shows the value itself. */
  choices?: Record<string, Word | null>;
  /** What an empty box means, as a phrase or as a figure. */
  blank?: Word | number;
  isWhole?: true;
}

function automaticOr(choices: Record<string, Word | null>): Control {
  return { choices: { "": "automatic", ...choices } };
}

const controls: Record<OptionName, Control> = {
  take: { blank: "half", isWhole: true },
  against: { blank: "theRest" },
  draws: {
    choices: { "": "drawsLose", win: "drawsWin", half: "drawsHalf", reroll: "drawsReroll" },
  },
  top: { blank: "automatic", isWhole: true },
  with: { blank: "numbersOrNames" },
  without: { blank: "numbersOrNames" },
  score: automaticOr({ sum: "scoreSum", mean: "scoreMean" }),
  order: { blank: "orderHint" },
  copies: { blank: 1, isWhole: true },
  input: automaticOr({ json: null, lines: "inputLines", csv: null, tsv: null, markdown: null }),
  header: automaticOr({ yes: "headerYes", no: "headerNo" }),
  "dice-in": automaticOr({
    rows: "inRows",
    columns: "inColumns",
    records: "inRecords",
    weights: "inWeights",
  }),
  decimal: automaticOr({ point: "decimalPoint", comma: "decimalComma" }),
  faces: { blank: "automatic" },
  name: { blank: "automatic" },
  "min-faces": { blank: 1, isWhole: true },
  handicap: { blank: "none" },
  skip: { blank: "skipHint" },
  method: automaticOr({ brute: null, bisect: null, paired: null, memo: null, histogram: null }),
  counts: automaticOr({ always: "countsAlways", never: "countsNever" }),
  tolerance: { blank: 1e-9 },
  "time-limit": { blank: 60 },
};

interface Shared {
  options: Options;
  problem: Problem | undefined;
  edit: Editor["edit"];
}

function OptionField({ name, options, problem, edit }: Shared & { name: OptionName }) {
  const say = useSay();
  const { choices, blank, isWhole } = controls[name];
  const value = options[name] ?? "";
  const attributes = {
    ...controlOf(name, problem),
    value,
    onInput: (event: { currentTarget: { value: string } }) =>
      edit({ options: { ...options, [name]: event.currentTarget.value } }),
  };
  return (
    <div class="field">
      <label for={fieldId(name)}>{say(`--${name}`)}</label>
      {choices ? (
        <select {...attributes}>
          {Object.entries(choices).map(([choice, label]) => (
            <option value={choice}>{label ? say(label) : choice}</option>
          ))}
          {!Object.hasOwn(choices, value) && <option value={value}>{value}</option>}
        </select>
      ) : (
        <input
          {...attributes}
          inputMode={isWhole ? "numeric" : "text"}
          placeholder={typeof blank === "string" ? say(blank) : String(blank)}
        />
      )}
    </div>
  );
}

interface Props extends Shared {
  title: Word;
  names: readonly OptionName[];
  startsOpen: boolean;
  /** An error about one of these options. */
  children: ComponentChildren;
}

export const OptionGroup = memo(function OptionGroup({
  title,
  names,
  startsOpen,
  children,
  ...shared
}: Props) {
  const say = useSay();
  const details = useRef<HTMLDetailsElement>(null);
  // What bears on the answer is never tucked away unasked.
  const demandsAttention = Object.keys(only(names, shared.options)).length > 0 || Boolean(children);
  useLayoutEffect(() => {
    if (details.current && (startsOpen || demandsAttention)) details.current.open = true;
  }, [startsOpen, demandsAttention]);
  return (
    <details ref={details}>
      <summary>{say(title)}</summary>
      <div class="fields">
        {names.map((name) => (
          <OptionField key={name} name={name} {...shared} />
        ))}
      </div>
      {children}
    </details>
  );
});
