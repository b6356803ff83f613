import { useMemo } from "preact/hooks";
import type { Die, MatrixFindings } from "../model/findings";
import { useSay } from "../state/language";
import { DiceTray } from "./dice";
import { HeatMap } from "./heat";
import { Card, DieNames, usePaged } from "./parts";

interface Props {
  findings: MatrixFindings;
  dice: Die[];
}

const groupsPageSize = 6;

function Group({ members, cycle, dice }: MatrixFindings["groups"][number] & { dice: Die[] }) {
  const say = useSay();
  const others = useMemo(() => members.filter((number) => !cycle.includes(number)), [members]);
  return (
    <div>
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
      {others.length > 0 && (
        <p class="linked">
          {say("alsoInCycles")} <DieNames dice={dice} numbers={others} side="own" />
        </p>
      )}
    </div>
  );
}

function Cycles({ findings: { groups }, dice }: Props) {
  const say = useSay();
  const { shown, list, more } = usePaged(groups, groupsPageSize);
  const count = groups.length;
  return (
    <section class="card headline">
      <div class="verdict" role="status">
        <h2>{count > 1 ? say("manyCycles", { count }) : say(count ? "oneCycle" : "noCycles")}</h2>
      </div>
      <div class="groups" ref={list}>
        {shown.map((group) => (
          <Group {...group} dice={dice} />
        ))}
      </div>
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
