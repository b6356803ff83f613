// Buttons and a slider that move through the steps of one picture.
import { useSay } from "../state/language";

interface Props {
  step: number;
  last: number;
  onStep: (step: number) => void;
}

export function Stepper({ step, last, onStep }: Props) {
  const say = useSay();
  return (
    <div class="stepper">
      <button class="back" disabled={step === 0} onClick={() => onStep(step - 1)}>
        {say("stepBack")}
      </button>
      <input
        type="range"
        aria-label={say("step")}
        min={0}
        max={last}
        value={step}
        onInput={(event) => onStep(event.currentTarget.valueAsNumber)}
      />
      <button class="forward primary" disabled={step === last} onClick={() => onStep(step + 1)}>
        {say("stepOn")}
      </button>
    </div>
  );
}
