import { byId } from "./dom.ts";
import { recall, remember } from "./storage.ts";
import { STRINGS, type Strings } from "./strings.ts";

type Locale = keyof typeof STRINGS;

const isLocale = (name: unknown): name is Locale => Object.hasOwn(STRINGS, String(name));

let locale =
  [recall("locale"), ...navigator.languages.map((tag) => tag.split("-")[0])].find(isLocale) ?? "en";

export const say = (key: keyof Strings): string => STRINGS[locale][key];

export const percent = (share: number): string =>
  share.toLocaleString(locale, { style: "percent", maximumSignificantDigits: share < 0.01 ? 1 : 2 });

/** Shows the page in the reader's language, and calls `onChange` for the text that scripts wrote. */
export function offerLocales(onChange: () => void): void {
  const buttons = byId("locales").querySelectorAll("button");

  function show(): void {
    Object.assign(document.documentElement, { lang: locale, dir: locale === "fa" ? "rtl" : "ltr" });
    for (const button of buttons) button.ariaPressed = String(button.lang === locale);
    for (const element of document.querySelectorAll<HTMLElement>("[data-text], [data-label]")) {
      const { text, label } = element.dataset as Partial<Record<string, keyof Strings>>;
      if (text) element.textContent = say(text);
      if (label) element.ariaLabel = say(label);
      if (label) element.setAttribute("placeholder" in element ? "placeholder" : "title", say(label));
    }
    onChange();
  }

  for (const button of buttons) {
    button.onclick = () => {
      locale = button.lang as Locale;
      remember("locale", locale);
      show();
    };
  }
  show();
}
