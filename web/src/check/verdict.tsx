// A verdict: what went wrong, on which dice, and what the code printed.
import { useContext } from "preact/hooks";
import { DiceFaces } from "../answer/dice";
import { Card } from "../answer/parts";
import { literal, type Counts, type Verdict, type VerdictJson } from "../model/verdict";
import { LanguageContext, useSay } from "../state/language";
import { Copyable } from "./copyable";

interface AnswerProps {
  label: "expected" | "returned";
  text: string;
  counts: Counts | null | undefined;
}

function AnswerRow({ label, text, counts }: AnswerProps) {
  const say = useSay();
  return (
    <tr id={label}>
      <th>
        {say(label)} <code>{text}</code>
      </th>
      {(["wins", "draws", "losses"] as const).map((outcome) => (
        <td>{counts && say("figure", { figure: Number(counts[outcome]) })}</td>
      ))}
    </tr>
  );
}

function FailingInput({ verdict }: { verdict: VerdictJson }) {
  const say = useSay();
  const { input, expected, returned, test } = verdict;
  if (!input || !expected) return null;
  return (
    <Card title={say(verdict.shrunk ? "smallestInput" : "failingInput")}>
      <div class="tray">
        {input.map((faces, index) => (
          <div class="die" data-side={expected.includes(index + 1) ? "own" : undefined}>
            <b>#{index + 1}</b>
            <DiceFaces values={faces} />
          </div>
        ))}
      </div>
      <div class="scroller">
        <table class="outcome-table">
          <thead>
            <tr>
              <th />
              {(["win", "draw", "loss"] as const).map((outcome) => (
                <th>{say(outcome)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            <AnswerRow label="expected" text={literal(expected)} counts={verdict.expected_counts} />
            {typeof returned === "string" && (
              <AnswerRow label="returned" text={returned} counts={verdict.actual_counts} />
            )}
          </tbody>
        </table>
      </div>
      <div id="input">
        <Copyable label="dice" text={literal(input)} />
      </div>
      {test && <Copyable label={say("asTest")} text={test} />}
    </Card>
  );
}

export function VerdictCard({ verdict: inEach }: { verdict: Verdict }) {
  const say = useSay();
  const verdict = inEach[useContext(LanguageContext)];
  const { headline, advice, notes, tool } = verdict;
  return (
    <>
      <section
        id="verdict"
        class="card"
        data-verdict={verdict.verdict}
        data-mistake={verdict.mistake}
      >
        <h2>{headline}</h2>
        {advice && <p id="advice">{advice}</p>}
        {notes.map(({ message }) => (
          <div class="note" role="note">
            <p class="cause" data-quoting={false}>
              {message}
            </p>
          </div>
        ))}
        {tool && <p class="hint">{say("checkedWith", { tool })}</p>}
      </section>
      <FailingInput verdict={verdict} />
      {(["stderr", "stdout"] as const).map(
        (stream) =>
          verdict[stream]?.trim() && (
            <Card title={say(stream)}>
              <pre id={stream} class="printed" tabIndex={0}>
                {verdict[stream]}
              </pre>
            </Card>
          ),
      )}
    </>
  );
}
