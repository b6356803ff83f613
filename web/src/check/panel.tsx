// The Check tab: code or typed answers on one side, and the verdict on the other.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Fading } from "../answer/fading";
import type { Standing } from "../engine/checking";
import { caseSeconds } from "../engine/judge";
import { FileButton } from "../form/file";
import type { RunLanguage } from "../runner/protocol";
import type { Checker } from "../state/checker";
import { useSay } from "../state/language";
import { SmallCases } from "./small";
import { VerdictCard } from "./verdict";

const templates = {
  python: "def solution(dice):\n    answer = []\n    return answer",
  javascript: "function solution(dice) {\n    var answer = [];\n    return answer;\n}",
};

function CodeBox({ checker, language }: { checker: Checker; language: RunLanguage }) {
  const say = useSay();
  const { code } = checker.draft;
  return (
    <>
      <div class="field">
        <label for="code">{say("code")}</label>
        <textarea
          id="code"
          rows={16}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          placeholder={templates[language]}
          value={code}
          onInput={(event) => checker.edit({ code: event.currentTarget.value })}
        />
      </div>
      <button id="check" class="primary" disabled={!code.trim()} onClick={checker.start}>
        {say("runCheck")}
      </button>
      <p class="hint">
        {say("codeHint", { seconds: caseSeconds })} {language === "python" && say("pythonHint")}
      </p>
    </>
  );
}

function Languages({ checker }: { checker: Checker }) {
  const say = useSay();
  const titles = { python: "Python", javascript: "JavaScript", other: say("anotherLanguage") };
  return (
    <div class="choices" role="group" aria-label={say("codeLanguage")}>
      {(["python", "javascript", "other"] as const).map((language) => (
        <button
          id={`language-${language}`}
          aria-pressed={language === checker.draft.language}
          onClick={() => checker.edit({ language })}
        >
          {titles[language]}
        </button>
      ))}
    </div>
  );
}

function Running({ standing, onStop }: { standing: Standing | null; onStop: () => void }) {
  const say = useSay();
  const isCounting = standing !== null && !standing.hasFailed;
  const stop = () => {
    document.getElementById("check")?.focus(); // this button is about to go
    onStop();
  };
  return (
    <div class="status working">
      <label for="progress">
        {isCounting
          ? say("runningCase", { number: standing.passed + 1, cases: standing.cases })
          : say(standing ? "shrinking" : "starting")}
      </label>
      {isCounting ? (
        <progress id="progress" value={standing.passed / standing.cases} />
      ) : (
        <progress id="progress" key="unknown" />
      )}
      <button id="stop" onClick={stop}>
        {say("stop")}
      </button>
    </div>
  );
}

function Result({ checker: { outcome, draft, stop } }: { checker: Checker }) {
  const say = useSay();
  if (!outcome) return <p class="card empty">{say("noVerdict")}</p>;
  if ("standing" in outcome) return <Running standing={outcome.standing} onStop={stop} />;
  if ("fault" in outcome)
    return (
      <p class="problem" role="alert">
        {say(outcome.fault)}
      </p>
    );
  return (
    <Fading class="findings" isStale={outcome.of !== draft}>
      <VerdictCard verdict={outcome.verdict} />
    </Fading>
  );
}

export function CheckPanel({ checker }: { checker: Checker }) {
  const say = useSay();
  const { language } = checker.draft;
  const isBusy = checker.outcome !== null && "standing" in checker.outcome;
  const result = useRef<HTMLElement>(null);
  // On a phone the verdict lies below the form, out of sight.
  useLayoutEffect(() => {
    if (checker.outcome) result.current?.scrollIntoView({ block: "nearest" });
  }, [isBusy]);
  return (
    <div class="checking">
      <section class="card form">
        <div class="sources">
          <Languages checker={checker} />
          {language !== "other" && <FileButton onFile={checker.openFile} />}
        </div>
        {language === "other" ? (
          <SmallCases checker={checker} />
        ) : (
          <CodeBox checker={checker} language={language} />
        )}
      </section>
      <section
        id="answer"
        ref={result}
        aria-label={say("verdict")}
        aria-busy={isBusy}
        aria-live="polite"
      >
        <Result checker={checker} />
      </section>
    </div>
  );
}
