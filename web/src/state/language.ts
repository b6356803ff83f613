// The page's language: the one last chosen here, or else the browser's.
import { createContext } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import { languages, speakers, type Language, type Say } from "../catalogue";
import { withStorage } from "./storage";

const storageKey = "dicepick-language";

export const LanguageContext = createContext<Language>("en");

export function useSay(): Say {
  return speakers[useContext(LanguageContext)];
}

function preferredLanguage(): Language {
  const tags = [
    withStorage("localStorage", (storage) => storage.getItem(storageKey)),
    ...navigator.languages,
  ];
  const known = tags.map((tag) => languages.find((language) => language === tag?.split("-")[0]));
  return known.find(Boolean) ?? "en";
}

export function useLanguage(): [Language, (language: Language) => void] {
  const [language, setLanguage] = useState(preferredLanguage);
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = speakers[language]("title");
  }, [language]);
  const choose = (chosen: Language) => {
    withStorage("localStorage", (storage) => {
      storage.setItem(storageKey, chosen);
    });
    setLanguage(chosen);
  };
  return [language, choose];
}
