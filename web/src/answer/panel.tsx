// The answer's side of the page: the state of the work, the findings, and the downloads.
import { useRef } from "preact/hooks";
import type { Files } from "../engine/protocol";
import { Advice } from "../form/advice";
import { Lesson } from "../learn/lesson";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";
import type { Answered, Progress, Work } from "../state/work";
import { DiceTray } from "./dice";
import { DraftAnswer } from "./draft";
import { Fading } from "./fading";
import { MatrixAnswer } from "./matrix";
import { Card } from "./parts";
import { SplitAnswer } from "./split";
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

function ProgressBar({ progress, onStop }: { progress: Progress; onStop: () => void }) {
  const say = useSay();
  return (
    <div class="status working">
      <label for="progress">{say("working", { seconds: progress.seconds.toFixed(1) })}</label>
      {progress.done < 0 ? (
        <progress id="progress" key="unknown" />
      ) : (
        <progress id="progress" value={progress.done} />
      )}
      <button id="stop" onClick={onStop}>
        {say("stop")}
      </button>
    </div>
  );
}

function Status({ work, showsLast }: { work: Work; showsLast: boolean }) {
  const say = useSay();
  if (work.progress) return <ProgressBar progress={work.progress} onStop={work.stop} />;
  const failure = work.answered?.failure;
  if (!failure) return showsLast && <p class="status">{say("lastAnswer")}</p>;
  return (
    <div class="status" role="alert">
      <p>{say(failure)}</p>
      <button id="retry" onClick={work.retry}>
        {say("tryAgain")}
      </button>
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
  const { job, findings, dice = [] } = answered;
  switch (findings?.question) {
    case "pick":
    case "balance":
      return (
        <SplitAnswer key={findings.question} {...{ job, findings, dice, isCurrent, editor }} />
      );
    case "versus":
      return <VersusAnswer {...{ job, findings, dice }} />;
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

export function AnswerPanel({ work, editor }: { work: Work; editor: Editor }) {
  const say = useSay();
  const { answered } = work;
  // Half-typed dice are an error most of the time; the page should not blink empty at each one.
  const lastGood = useRef<Answered | null>(null);
  if (answered?.findings) lastGood.current = answered;
  const isUnread = Boolean(answered?.problem && !answered.dice && answered.job.dice.trim());
  const showsLast = isUnread && lastGood.current?.job.question === answered?.job.question;
  const shown = showsLast ? lastGood.current : answered;
  const isCurrent = !work.isBusy && !showsLast;
  return (
    <section id="answer" aria-label={say("answer")} aria-busy={work.isBusy}>
      <Status work={work} showsLast={showsLast} />
      {shown && (
        <Fading class="findings" isStale={!isCurrent} inert={showsLast || work.progress !== null}>
          {shown.notes?.map((note) => (
            <div class="note" role="note">
              <Advice remark={note} editor={editor} />
            </div>
          ))}
          <Findings answered={shown} isCurrent={isCurrent} editor={editor} />
          {shown.files && <Downloads files={shown.files} name={`dicepick-${shown.job.question}`} />}
        </Fading>
      )}
    </section>
  );
}
