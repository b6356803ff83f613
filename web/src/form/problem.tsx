// An error of the library's: its cause, and its line with the place marked.
import { useContext } from "preact/hooks";
import type { Job, Problem } from "../engine/protocol";
import { optionsOf, type Field, type OptionName } from "../model/setup";
import { LanguageContext, useSay } from "../state/language";
import { goTo } from "./control";

const charactersBefore = 24;
const charactersAfter = 16;

function textOf(field: Field, job: Job): string {
  const isText = field === "dice" || field === "hand" || field === "rival";
  return isText ? job[field] : (job.options[field] ?? "");
}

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

export function ProblemNote({ problem, job }: { problem: Problem; job: Job }) {
  const language = useContext(LanguageContext);
  const { field, line } = problem;
  return (
    <div id="problem" class="problem" role="status">
      <Cause message={problem.message[language]} names={optionsOf(job.question)} />
      {field && line > 0 && <Place field={field} text={textOf(field, job)} problem={problem} />}
    </div>
  );
}
