// The Learn tab's answer: one pick of the pool, scored by each method in turn.
import { useMemo } from "preact/hooks";
import { DiceTray } from "../answer/dice";
import { Card } from "../answer/parts";
import type { Die, LessonFindings } from "../model/findings";
import { useSay } from "../state/language";
import { Costs } from "./costs";
import { Histogram } from "./histogram";
import { Lists } from "./lists";
import { Search } from "./search";

export function Lesson({ findings, dice }: { findings: LessonFindings; dice: Die[] }) {
  const say = useSay();
  const { pick, rest, rows, median, methods } = findings;
  const walked = pick.length + rest.length;
  // New dice start each picture again from its first step.
  const key = useMemo(() => ({}), [rows]);
  return (
    <>
      <Card title={say("lessonPick")}>
        <p>
          {say("lessonGame")} {walked < dice.length && say("firstDiceOnly", { count: walked })}
        </p>
        <DiceTray
          dice={dice.slice(0, walked)}
          markOf={(number) =>
            pick.includes(number) ? { side: "own", text: "A" } : { side: "rival", text: "B" }
          }
        />
        {!rows && <p class="hint">{say("tooLargeToDraw")}</p>}
      </Card>
      {rows && (
        <div class="findings" key={key}>
          <Card id="lists" title={say("listsTitle")}>
            <Lists rows={rows} />
          </Card>
          <Card id="search" title={say("searchTitle")}>
            <Search rows={rows} median={median} />
          </Card>
          <Card id="histogram" title={say("histogramTitle")}>
            <Histogram rows={rows} />
          </Card>
        </div>
      )}
      <Card id="costs" title={say("costsTitle")}>
        <Costs methods={methods} />
      </Card>
    </>
  );
}
