import type { Die, MatrixFindings } from "../model/findings";
import { useSay } from "../state/language";
import { DiceTray } from "./dice";
import { HeatMap } from "./heat";
import { Card, DieNames, usePaged } from "./parts";

interface Props {
  findings: MatrixFindings;
  dice: Die[];
}

const cyclesPageSize = 6;

function Cycles({ findings: { cycles }, dice }: Props) {
  const say = useSay();
  const [shown, more] = usePaged(cycles, cyclesPageSize);
  const count = cycles.length;
  return (
    <section class="card headline">
      <div class="verdict" role="status">
        <h2>{count > 1 ? say("manyCycles", { count }) : say(count ? "oneCycle" : "noCycles")}</h2>
      </div>
      {shown.map((cycle) => (
        <p class="cycle">
          {[...cycle, ...cycle.slice(0, 1)].map((number, step) => (
            <>
              {step > 0 && "→ "}
              <DieNames
                dice={dice}
                numbers={[number]}
                side={step < cycle.length ? "own" : undefined}
              />
            </>
          ))}
        </p>
      ))}
      {more}
      <p class="hint">{say(count > 0 ? "cycleHint" : "noCyclesHint")}</p>
    </section>
  );
}

export function MatrixAnswer(props: Props) {
  const say = useSay();
  return (
    <>
      <Cycles {...props} />
      <Card title={say("heatMap")}>
        <HeatMap {...props} />
      </Card>
      <Card title={say("dice")}>
        <DiceTray dice={props.dice} />
      </Card>
    </>
  );
}
