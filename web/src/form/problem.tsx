// An error of the library's: its cause, and its line with the place marked.
import type { Job, Problem } from "../engine/protocol";
import type { Field } from "../model/setup";
import { useSay } from "../state/language";
import type { Editor } from "../state/setup";
import { Advice } from "./advice";
import { goTo } from "./control";

const charactersBefore = 24;
const charactersAfter = 16;

function textOf(field: Field, job: Job): string {
  const isText = field === "dice" || field === "hand" || field === "rival";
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

export function ProblemNote({
  problem,
  job,
  editor,
}: {
  problem: Problem;
  job: Job;
  editor: Editor;
}) {
  const { field, line } = problem;
  return (
    <div id="problem" class="problem" role="status">
      <Advice remark={problem} editor={editor} />
      {field && line > 0 && <Place field={field} text={textOf(field, job)} problem={problem} />}
    </div>
  );
}
