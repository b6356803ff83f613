// What each method costs over every pick of the pool.
import { useContext } from "preact/hooks";
import type { Language } from "../catalogue";
import { shortCount } from "../model/chance";
import type { MethodCost } from "../model/findings";
import { LanguageContext, useSay } from "../state/language";

const units = [
  ["year", 365.25 * 86400],
  ["day", 86400],
  ["hour", 3600],
  ["second", 1],
  ["millisecond", 1e-3],
] as const;

function duration(seconds: number, language: Language): string {
  const [unit, size] = units.find(([, length]) => seconds >= 2 * length) ?? units[4];
  const amount = Math.max(seconds / size, 0.1); // browsers blur their clocks to about this
  const notation = amount < 1e6 ? "standard" : "scientific";
  const style = { style: "unit", unit, notation, maximumSignificantDigits: 2 } as const;
  return (seconds < 1e-4 ? "< " : "") + amount.toLocaleString(language, style);
}

export function Costs({ methods }: { methods: MethodCost[] }) {
  const say = useSay();
  const language = useContext(LanguageContext);
  const digits = (steps: number | null) => Math.log10(1 + (steps ?? Number.MAX_VALUE));
  const most = Math.max(...methods.map(({ steps }) => digits(steps)));
  return (
    <>
      <p>{say("costsIdea")}</p>
      <dl class="costs">
        {methods.map(({ method, steps, seconds, ran }) => (
          <div>
            <dt>
              <code>{method}</code> <small>{say(`${method}Does`)}</small>
            </dt>
            <dd>
              <span class="bar">
                <span class="win" style={{ flexGrow: digits(steps) / most }} />
              </span>
              <b>{steps === null ? "> 10^308" : shortCount(BigInt(Math.round(steps)))}</b>
              <small>
                {seconds !== null &&
                  say(ran ? "timeMeasured" : "timeEstimated", {
                    time: duration(seconds, language),
                  })}
              </small>
            </dd>
          </div>
        ))}
      </dl>
      <p class="hint">{say("costsHint")}</p>
    </>
  );
}
