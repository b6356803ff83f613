// The answer's side of the page: the state of the work, the findings, and the downloads.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Files } from "../engine/protocol";
import { Advice } from "../form/advice";
import { Columns } from "../form/columns";
import { Lesson } from "../learn/lesson";
import type { Options } from "../model/setup";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";
import type { Answered, Work } from "../state/work";
import { DiceTray } from "./dice";
import { DraftAnswer } from "./draft";
import { Fading } from "./fading";
import { MatrixAnswer } from "./matrix";
import { OddsAnswer } from "./odds";
import { Card } from "./parts";
import { PickAnswer } from "./pick";
import { Status } from "./status";
import { TeamsAnswer } from "./teams";
import { VersusAnswer } from "./versus";

const mediaTypes = { csv: "text/csv", json: "application/json" };
const downloadMilliseconds = 60_000;

function Downloads({ files, name }: { files: Files; name: string }) {
  const say = useSay();
  const save = (format: keyof Files) => {
    const href = URL.createObjectURL(new Blob([files[format]], { type: mediaTypes[format] }));
    Object.assign(document.createElement("a"), { href, download: `${name}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), downloadMilliseconds);
  };
  return (
    <div class="downloads">
      {(["csv", "json"] as const).map((format) => (
        <button id={`download-${format}`} onClick={() => save(format)}>
          {say("download", { format: format.toUpperCase() })}
        </button>
      ))}
    </div>
  );
}

interface FindingsProps {
  answered: Answered;
  /** Whether it answers what the form holds now, and so is worth following up. */
  isCurrent: boolean;
  editor: Editor;
}

function Findings({ answered, isCurrent, editor }: FindingsProps) {
  const say = useSay();
  const { job, findings, dice = [], notes = [] } = answered;
  switch (findings?.question) {
    case "pick":
      return <PickAnswer {...{ job, findings, dice, notes, isCurrent, editor }} />;
    case "balance":
      return <TeamsAnswer {...{ job, findings, dice, notes, isCurrent, editor }} />;
    case "versus":
      return <VersusAnswer {...{ job, findings, dice }} />;
    case "odds":
      return <OddsAnswer {...{ findings, dice }} />;
    case "draft":
      return <DraftAnswer {...{ job, findings, dice, isCurrent }} />;
    case "matrix":
      return <MatrixAnswer {...{ findings, dice }} />;
    case "explain":
      return <Lesson {...{ findings, dice }} />;
    case undefined:
      return dice.length > 0 ? (
        <Card title={say("dice")}>
          <DiceTray dice={dice} />
        </Card>
      ) : (
        <p class="card empty">{say("noAnswer")}</p>
      );
  }
}

/** Half-typed input is an error most of the time; the page should not blink empty at each one. */
function useLastGood(answered: Answered | null, { file }: Editor): Answered | null {
  const lastGood = useRef<Answered | null>(null);
  if (answered?.findings) lastGood.current = answered;
  const last = lastGood.current;
  if (!answered?.problem || last?.job.question !== answered.job.question) return null;
  // Dice that could be read, a file just opened and an empty box are no half-typed edit.
  const { job, dice } = answered;
  const areOtherDice =
    job.dice !== last.job.dice && (dice !== undefined || [file?.shown.text, ""].includes(job.dice));
  return areOtherDice ? null : last;
}

/** Stop, a remedy and the like vanish once pressed, and must not take the focus with them. */
function useKeptFocus() {
  const start = useRef<HTMLHeadingElement>(null);
  const held = document.activeElement;
  const isInside = start.current?.parentElement?.contains(held);
  useLayoutEffect(() => {
    if (isInside && (!held?.isConnected || held.closest("[inert]")))
      start.current?.focus({ preventScroll: true });
  });
  return start;
}

export function AnswerPanel({ work, editor }: { work: Work; editor: Editor }) {
  const say = useSay();
  const { answered, isBusy } = work;
  const last = useLastGood(answered, editor);
  const shown = last ?? answered;
  const isCurrent = !isBusy && !last;
  const isRefused = !work.progress && answered?.problem?.field === "dice";
  const start = useKeptFocus();
  const onRemedy = (changes: Options) => {
    editor.setOptions(changes);
    work.retry(); // the option may have that value already, if it was Stop that ended the work
  };
  return (
    <section id="answer" aria-labelledby="answer-start" aria-busy={isBusy}>
      <h2 id="answer-start" class="unseen" tabIndex={-1} ref={start}>
        {say("answer")}
      </h2>
      <Status work={work} showsLast={last !== null} onRemedy={onRemedy} />
      {work.table && <Columns table={work.table} editor={editor} isRefused={isRefused} />}
      {shown && (
        <Fading
          class="findings"
          isStale={!isCurrent}
          inert={last !== null || work.progress !== null}
        >
          {shown.notes?.map((note) => (
            <div class="note" role="note">
              <Advice remark={note} question={shown.job.question} onRemedy={onRemedy} />
            </div>
          ))}
          <Findings answered={shown} isCurrent={isCurrent} editor={editor} />
          {shown.files && <Downloads files={shown.files} name={`dicepick-${shown.job.question}`} />}
        </Fading>
      )}
    </section>
  );
}
