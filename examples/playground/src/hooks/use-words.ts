import { createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { KEYS } from "../state/stored.ts";
import { recall, remember } from "../storage.ts";
import { directionOf, isLocale, type Locale, wordsFor } from "../strings/words.ts";

export const Words = createContext(wordsFor("en"));

export const useWords = () => useContext(Words);

const firstLocale = (): Locale =>
  [recall(KEYS.locale), ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLocale) ?? "en";

/** The interface's language: the one chosen last, or else the browser's. */
export function useLocale() {
  const [locale, setLocale] = useState(firstLocale);
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: locale, dir: directionOf(locale) });
  }, [locale]);
  function choose(chosen: Locale): void {
    remember(KEYS.locale, chosen);
    setLocale(chosen);
  }
  return { words: useMemo(() => wordsFor(locale), [locale]), choose };
}
