import {
  checkChoice,
  checkLanguage,
  checkOptions,
  DIGIT_STYLES,
  type DigitStyle,
  EZAFE_STYLES,
  type EzafeStyle,
  type Language,
  type Style,
} from "@dabira/core/internal";
import { compileLexicon, type Lexicon } from "@dabira/rules/internal";

export interface TransliterateOptions {
  /** The language to write. Default: the one that the text is not in. */
  to?: Language;
  /** Spellings that win over the engine's, also under a suffix. */
  lexicon?: Lexicon;
  /** Default: `"persian"` in Farsi and `"ascii"` in Tajik. */
  digits?: DigitStyle;
  /** How Farsi writes the ezafe after ه: `"none"` (the default), `"hamza"` (هٔ) or `"yeh"` (ه‌ی). */
  ezafe?: EzafeStyle;
}

export const OPTION_NAMES = ["to", "lexicon", "digits", "ezafe"];

/** Checks the options, and gives the style that they ask for on top of `defaults`. */
export function toStyle(options: TransliterateOptions, defaults: Partial<Style> = {}): Partial<Style> {
  checkOptions(options, OPTION_NAMES);
  const own = options.lexicon === undefined ? undefined : compileLexicon(options.lexicon);
  const shared = defaults.revise;
  return {
    to: options.to === undefined ? defaults.to : checkLanguage(options.to, "to"),
    digits: checkChoice(options.digits, "digits", DIGIT_STYLES) ?? defaults.digits,
    ezafe: checkChoice(options.ezafe, "ezafe", EZAFE_STYLES) ?? defaults.ezafe,
    revise:
      own && shared
        ? (segment, answer, to) => own(segment, shared(segment, answer, to), to)
        : (own ?? shared),
  };
}
