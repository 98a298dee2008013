import icon from "../../icon.svg";
import { useLocale, Words } from "../hooks/use-words.ts";
import { LOCALE_NAMES, type Locale } from "../strings/words.ts";
import { Button } from "./controls.tsx";
import { DeskView } from "./desk-view.tsx";

export function App() {
  const { words, choose } = useLocale();
  return (
    <Words.Provider value={words}>
      <header>
        <div>
          <h1>
            <img src={icon} alt="" width="32" height="32" />
            {words.say("name")}
          </h1>
          <p>{words.say("tagline")}</p>
        </div>
        <nav id="locales" aria-label={words.say("interface")}>
          {(Object.keys(LOCALE_NAMES) as Locale[]).map((locale) => (
            <Button key={locale} isPressed={locale === words.locale} onClick={() => choose(locale)}>
              <span lang={locale}>{LOCALE_NAMES[locale]}</span>
            </Button>
          ))}
        </nav>
      </header>
      <DeskView />
    </Words.Provider>
  );
}
