import { en, type Strings } from "./en.ts";
import { fa } from "./fa.ts";
import { tg } from "./tg.ts";

const STRINGS = { tg, fa, en };

export type Locale = keyof typeof STRINGS;

export const LOCALE_NAMES: Record<Locale, string> = { tg: "Тоҷикӣ", fa: "فارسی", en: "English" };

export const isLocale = (name: unknown): name is Locale => Object.hasOwn(STRINGS, String(name));

export const directionOf = (language: Locale | undefined): "rtl" | "ltr" =>
  language === "fa" ? "rtl" : "ltr";

/** The interface's text in one language. */
export function wordsFor(locale: Locale) {
  const number = (n: number): string => n.toLocaleString(locale, { maximumFractionDigits: 1 });
  return {
    locale,
    number,
    percent: (share: number): string =>
      share.toLocaleString(locale, { style: "percent", maximumSignificantDigits: share < 0.01 ? 1 : 2 }),
    // A name is isolated, so that it keeps its own direction.
    say: (key: keyof Strings, { name = "", n = 0 }: { name?: string; n?: number } = {}): string =>
      STRINGS[locale][key].replace("{n}", number(n)).replace("{name}", () => `\u2068${name}\u2069`),
  };
}
