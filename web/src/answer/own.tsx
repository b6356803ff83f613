// The user's own pick, which the library scores and compares with the answer.
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Job, Problem } from "../engine/protocol";
import { Solver } from "../engine/solver";
import { labelFor } from "../form/controls";
import { estimate, hundredths } from "../model/chance";
import type { Comparison, Die, Split } from "../model/findings";
import { followed, markedIn } from "../model/own";
import { only, readingOptions, gameOptions, type OptionName } from "../model/setup";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";
import { useWork } from "../state/work";
import { DiceTray, type Mark } from "./dice";
import { Fading } from "./fading";
import { OutcomeBar, styleOf } from "./outcomes";
import { Card, Pending } from "./parts";

const solver = new Solver();

/** Every refusal of a forced pick names "with", so that is to blame only if no other rule is. */
const rules: OptionName[] = [
  "budget",
  "roles",
  "group-limit",
  "together",
  "apart",
  "role",
  "without",
  "with",
];

interface Props {
  job: Job;
  best: Split;
  mine: number[];
  isCurrent: boolean;
  onChoose: (mine: number[]) => void;
}

function comparing({ job, best, mine }: Props): Job {
  const options = only([...readingOptions, ...gameOptions[job.question], "counts"], job.options);
  return { ...job, options, isFollowUp: true, compared: { own: mine, best: best.pick } };
}

function brokenRule(problem: Problem | undefined): OptionName | undefined {
  return rules.find((rule) => problem?.options.includes(rule));
}

function Verdict({ verdict, by }: Comparison) {
  const say = useSay();
  if (by === 0 || verdict === "same" || verdict === "tooClose") return say(verdict);
  return say(`${verdict}By`, { points: hundredths({ ...estimate(by), settled: by === 1 }) });
}

function Prompt({ job, mine, best }: Props) {
  const say = useSay();
  const missing = best.pick.length - mine.length;
  if (mine.length === 0)
    return say(job.question === "pick" ? "tryOwn" : "tryOwnTeam", { count: missing });
  return say(missing > 0 ? "chooseMore" : "chooseFewer", { count: Math.abs(missing) });
}

function OwnPick(props: Props) {
  const { job, best, mine, isCurrent, onChoose } = props;
  const say = useSay();
  const isFull = mine.length === best.pick.length;
  const work = useWork(solver, isFull && isCurrent ? comparing(props) : null);
  const { findings, comparison, problem } = (isFull ? work.answered : null) ?? {};
  const broken = brokenRule(problem);
  return (
    <div id="own" class="own" data-full={isFull} aria-busy={work.isBusy}>
      <div class="own-head">
        <p role="status">
          {isFull ? <b>{say("yourPick")}</b> : <Prompt {...props} />}{" "}
          {comparison && !work.progress && <Verdict {...comparison} />}
          {broken && say("breaksRule", { rule: say(labelFor(broken, job.question)) })}
        </p>
        <button class="link" onClick={() => onChoose(mine.length > 0 ? [] : best.pick)}>
          {say(mine.length > 0 ? "clear" : "startFromBest")}
        </button>
      </div>
      {isFull && !broken && <Pending work={work} />}
      {findings && "best" in findings && (
        <Fading isStale={work.isBusy}>
          <OutcomeBar outcomes={findings.best.outcomes} {...styleOf(job)} />
        </Fading>
      )}
    </div>
  );
}

interface TrayProps extends Omit<Props, "mine" | "onChoose"> {
  dice: Die[];
  markOf: (number: number) => Mark | undefined;
  editor: Editor;
}

/** The pool, in which dice are clicked to make a pick. */
export function OwnTray({ job, best, dice, markOf, isCurrent, editor }: TrayProps) {
  const say = useSay();
  const marked = editor.setup.mine;
  const placed = useMemo(() => followed(marked, dice), [marked, dice]);
  // A link holds the pick as numbers, so the setup has to keep up with them.
  useLayoutEffect(() => {
    if (isCurrent && placed !== marked) editor.follow(placed);
  }, [isCurrent, placed]);
  const mine = placed.numbers;
  const onChoose = (numbers: number[]) => editor.edit({ mine: markedIn(dice, numbers) });
  const onToggle = (number: number) => {
    const others = mine.filter((other) => other !== number);
    onChoose(others.length < mine.length ? others : [...mine, number]);
  };
  return (
    <Card title={say("dice")}>
      <DiceTray {...{ dice, markOf, mine, onToggle }} />
      <OwnPick {...{ job, best, mine, isCurrent, onChoose }} />
    </Card>
  );
}
