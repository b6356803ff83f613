// The small cases, to copy into the judge's form, and a place to enter what came of each.
import { useEffect, useState } from "preact/hooks";
import { loadSmallCases } from "../engine/checking";
import { literal, type Entry, type SmallCase } from "../model/verdict";
import type { Checker } from "../state/checker";
import { useSay } from "../state/language";
import { Copyable } from "./copyable";

const endings = ["passed", "returned", "crashed", "timedOut"] as const;
const untouched: Entry = { ending: "passed", returned: "" };

interface RowProps {
  number: number;
  smallCase: SmallCase;
  entry: Entry;
  onEntry: (entry: Entry) => void;
}

function Row({ number, smallCase: { dice, expected }, entry, onEntry }: RowProps) {
  const say = useSay();
  return (
    <li>
      <Copyable label="dice" text={literal(dice)} />
      <Copyable label={say("expected")} text={literal(expected)} />
      <div class="entry">
        <select
          aria-label={say("caseEnding", { number })}
          value={entry.ending}
          onInput={({ currentTarget: { value } }) =>
            onEntry({ ...entry, ending: value as Entry["ending"] })
          }
        >
          {endings.map((ending) => (
            <option value={ending}>{say(`${ending}Ending`)}</option>
          ))}
        </select>
        <input
          aria-label={say("caseReturned", { number })}
          placeholder={say("returnedHint")}
          autocomplete="off"
          required={entry.ending === "returned"}
          value={entry.ending === "returned" ? entry.returned : ""}
          onInput={({ currentTarget: { value } }) =>
            onEntry({ ending: value ? "returned" : "passed", returned: value })
          }
        />
      </div>
    </li>
  );
}

export function SmallCases({ checker }: { checker: Checker }) {
  const say = useSay();
  const [cases, setCases] = useState<SmallCase[] | null>([]);
  useEffect(() => {
    loadSmallCases().then(setCases, () => setCases(null));
  }, []);
  if (!cases) return <p class="problem">{say("checkerUnloaded")}</p>;
  const entries = cases.map((_, index) => checker.draft.entries[index] ?? untouched);
  const enter = (index: number, entry: Entry) =>
    checker.edit({ entries: entries.map((old, at) => (at === index ? entry : old)) });
  const diagnose = (event: Event) => {
    event.preventDefault();
    checker.start();
  };
  return (
    <form class="small-cases" aria-busy={cases.length === 0} onSubmit={diagnose}>
      <p>{say("smallCasesHow")}</p>
      <ol>
        {cases.map((smallCase, index) => (
          <Row
            number={index + 1}
            smallCase={smallCase}
            entry={entries[index] ?? untouched}
            onEntry={(entry) => enter(index, entry)}
          />
        ))}
      </ol>
      <button id="check" class="primary">
        {say("diagnose")}
      </button>
      <p class="hint">{say("commandHint")}</p>
    </form>
  );
}
