// An error of the library's: its cause, and its line with the place marked.
import type { Job, Problem } from "../engine/protocol";
import { tableOptions, withoutReading, type Field, type Options } from "../model/setup";
import { useSay } from "../state/language";
import { Advice } from "./advice";
import { goTo } from "./field";

const charactersBefore = 24;
const charactersAfter = 16;

function textOf(field: Field, job: Job): string {
  const isText = field === "dice" || field === "hand" || field === "rival" || field === "hands";
  return isText ? job[field] : (job.options[field] ?? "");
}

function Place({ field, text, problem }: { field: Field; text: string; problem: Problem }) {
  const say = useSay();
  const lines = text.split("\n", problem.line);
  const characters = Array.from(lines.pop() ?? ""); // columns count code points
  const at = Math.max(problem.column, 1) - 1;
  const [before, after] = [characters.slice(0, at), characters.slice(at + 1)];
  const marked = characters[at] ?? "";
  const start = [...lines, before.join("")].join("\n").length;
  return (
    <>
      <pre>
        {before.length > charactersBefore && "…"}
        {before.slice(-charactersBefore).join("")}
        <mark>{marked.trim() || " "}</mark>
        {after.slice(0, charactersAfter).join("")}
        {after.length > charactersAfter && "…"}
      </pre>
      <button class="link place" onClick={() => goTo(field, start, start + marked.length)}>
        {say("goToPlace", { line: problem.line, column: at + 1 })}
      </button>
    </>
  );
}

interface Props {
  problem: Problem;
  job: Job;
  /** Whether the answer below is the one from before the error. */
  showsLast: boolean;
  onRemedy: (changes: Options) => void;
}

export function ProblemNote({ problem, job, showsLast, onRemedy }: Props) {
  const say = useSay();
  const { field, line, code, remedies } = problem;
  const options = field ? [...new Set([field, ...problem.options])] : problem.options;
  // Out of time with nothing to show, the way on is the same as for an answer that is not proved.
  const goingOn = code === "stopped" ? [{ option: "time-limit", value: "0" }] : [];
  const remark = { ...problem, options, remedies: [...remedies, ...goingOn] };
  // Settings for one table are a likely cause of trouble with the next.
  const offersReset =
    field === "dice" && remedies.length === 0 && tableOptions.some((name) => job.options[name]);
  return (
    <div id="problem" class="problem" role="status">
      <Advice remark={remark} question={job.question} onRemedy={onRemedy}>
        {offersReset && (
          <button class="remedy" onClick={() => onRemedy(withoutReading({}))}>
            {say("resetReading")}
          </button>
        )}
      </Advice>
      {field && line > 0 && <Place field={field} text={textOf(field, job)} problem={problem} />}
      {showsLast && <p class="hint">{say("lastAnswer")}</p>}
    </div>
  );
}
