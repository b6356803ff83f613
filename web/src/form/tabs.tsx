import { tabs, type Tab } from "../model/setup";
import { useSay } from "../state/language";

interface Props {
  question: Tab;
  onChoose: (question: Tab) => void;
}

export function Tabs({ question, onChoose }: Props) {
  const say = useSay();
  const onKeyDown = (event: KeyboardEvent) => {
    const at = tabs.indexOf(question);
    const index = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = index === undefined ? undefined : tabs.at(index % tabs.length);
    if (!next || event.altKey) return;
    event.preventDefault();
    onChoose(next);
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <nav>
      <div role="tablist" aria-label={say("questions")} onKeyDown={onKeyDown}>
        {tabs.map((name) => (
          <button
            id={`tab-${name}`}
            role="tab"
            aria-selected={name === question}
            aria-controls="panel"
            tabIndex={name === question ? 0 : -1}
            onClick={() => onChoose(name)}
          >
            {say(name)}
          </button>
        ))}
      </div>
    </nav>
  );
}
