// The whole page: the form on one side, and its answer on the other.
import { AnswerPanel } from "./answer/panel";
import { speakers } from "./catalogue";
import { CheckPanel } from "./check/panel";
import { Solver } from "./engine/solver";
import { DropZone } from "./form/drop";
import { Form } from "./form/form";
import { Header } from "./form/header";
import { Tabs } from "./form/tabs";
import type { Opened } from "./model/link";
import { only, optionsOf } from "./model/setup";
import { useChecker } from "./state/checker";
import { LanguageContext, useLanguage } from "./state/language";
import { useEditor } from "./state/setup";
import { useWork } from "./state/work";

const solver = new Solver();

export function Page({ opened }: { opened: Opened | null }) {
  const [language, setLanguage] = useLanguage();
  const say = speakers[language];
  const editor = useEditor(opened);
  const { question, dice, hand, rival, hands } = editor.setup;
  const options = only(optionsOf(question), editor.setup.options);
  const isChecking = question === "check";
  const work = useWork(solver, isChecking ? null : { question, dice, hand, rival, hands, options });
  const problem = work.progress ? undefined : work.answered?.problem;
  const checker = useChecker();

  return (
    <LanguageContext.Provider value={language}>
      <Header setup={editor.setup} language={language} onLanguage={setLanguage} />
      <Tabs question={question} onChoose={editor.turnTo} />
      <main>
        <div id="panel" role="tabpanel" aria-labelledby={`tab-${question}`}>
          <p class="asks">
            {say(question === "pick" && options.low === "yes" ? "pickLowAsks" : `${question}Asks`)}
          </p>
          {isChecking ? (
            <CheckPanel checker={checker} />
          ) : (
            <>
              <Form
                editor={editor}
                blamed={problem?.field ?? null}
                mayBeTable={work.isBusy || work.table !== null}
              />
              <AnswerPanel work={work} editor={editor} />
            </>
          )}
        </div>
      </main>
      <footer>
        {say("privacy")} <a href="notices.txt">{say("notices")}</a>
      </footer>
      <DropZone onFile={isChecking ? checker.openFile : editor.openFile} />
    </LanguageContext.Provider>
  );
}
