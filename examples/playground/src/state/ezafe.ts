// The ezafe is the vowel that links two words. Each script needs the other's spelling to tell where a word ends.
import type { Language } from "@dabira/core/internal";

/** One word in both scripts. */
export type Pair = Record<Language, string>;

/** These end in an и of their own. Any other word that does has the ezafe, since a stressed one is written ӣ. */
const OWN_ENDING = /(?:^|\s)(?:(?:бал|чун|ин|он|чунон|гӯё|кош|ҳамин)?ки|(?:агар|гар|он|чунон)?чи|си|ни)$/i;
/** A kasra, a hamza, or a ی after a half-space. */
const FARSI_SIGN = /(?:[\u0650\u0654]|\u200cی)$/;

const tajik = {
  has: ({ tg }: Pair): boolean => /[иИ]$/.test(tg) && !OWN_ENDING.test(tg),
  add: ({ tg }: Pair): string => `${tg.replace(/ӣ$/, "и").replace(/(?<=[аеёиоуӯэюя])ъ$/, "")}и`,
  remove({ tg, fa }: Pair): string {
    const stem = tg.slice(0, -1).replace(/и$/, "ӣ");
    return /ع\u0650?$/.test(fa) && /[иӣоуӯ]$/.test(stem) ? `${stem.replace(/ӣ$/, "и")}ъ` : stem;
  },
};

const farsi = {
  has: ({ tg, fa }: Pair): boolean => FARSI_SIGN.test(fa) || (/[او]ی$/.test(fa) && /[ёоуӯю]и?$/i.test(tg)),
  add({ tg, fa }: Pair): string {
    if (fa.endsWith("ه") && !/ҳи?$/i.test(tg)) return `${fa}\u0654`;
    return /[او]$/.test(fa) && !/ви?$/i.test(tg) ? `${fa}ی` : `${fa}\u0650`;
  },
  remove: ({ fa }: Pair): string => (FARSI_SIGN.test(fa) ? fa.replace(FARSI_SIGN, "") : fa.slice(0, -1)),
};

const SCRIPTS = { tg: tajik, fa: farsi };

export const pairOf = (source: string, spelling: string, to: Language): Pair =>
  to === "tg" ? { fa: source, tg: spelling } : { tg: source, fa: spelling };

export const hasEzafe = (pair: Pair, language: Language): boolean => SCRIPTS[language].has(pair);

export const withoutEzafe = (pair: Pair, language: Language): string =>
  hasEzafe(pair, language) ? SCRIPTS[language].remove(pair) : pair[language];

export const switchEzafe = (pair: Pair, language: Language): string =>
  SCRIPTS[language][hasEzafe(pair, language) ? "remove" : "add"](pair);
