import { DIGIT_STYLES, type DigitStyle } from "../digits.ts";
import { LANGUAGE, type Language } from "../language.ts";
import * as is from "../options/rules.ts";
import { EZAFE_STYLES, type EzafeStyle } from "../pipeline/ezafe-style.ts";
import type { Plan } from "./convert.ts";

/** Words and phrases in either script, and how to write each in the other. */
export type Lexicon = Readonly<Record<string, string>> | ReadonlyMap<string, string>;

export const LOAN_STYLES = ["standard", "literal"] as const;
export type LoanStyle = (typeof LOAN_STYLES)[number];

export interface TransliterateOptions {
  /** The language to write. Default: the one that the text is not in. */
  to?: Language;
  /** Spellings that win over the engine's, also under a suffix. */
  lexicon?: Lexicon;
  /** Default: `"persian"` in Farsi and `"ascii"` in Tajik. */
  digits?: DigitStyle;
  /** How Farsi writes the ezafe after ه: `"none"` (the default), `"hamza"` (هٔ) or `"yeh"` (ه‌ی). */
  ezafe?: EzafeStyle;
  /** A loan or a name takes the form that its readers use (`"standard"`, the default), or the source's sounds (`"literal"`). */
  loans?: LoanStyle;
  /** Whether Farsi is read as verse, by its metre. Default: only a run of lines that share a metre is. */
  verse?: boolean;
}

export const STYLE_OPTIONS = {
  to: LANGUAGE,
  lexicon: is.object("an object or a Map"),
  digits: is.oneOf(DIGIT_STYLES),
  ezafe: is.oneOf(EZAFE_STYLES),
  loans: is.oneOf(LOAN_STYLES),
  verse: is.flag,
} satisfies Record<keyof TransliterateOptions, unknown>;

/** How much of a call's input is done, in UTF-16 units. A stream has no `total`. */
export interface Progress {
  done: number;
  total?: number;
}

/** The options of one asynchronous call. */
export interface CallOptions extends TransliterateOptions {
  /** Writes colloquial Farsi in the formal language first. Default: `false`. */
  formalize?: boolean;
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after every few thousand characters, and at the end. */
  onProgress?: (progress: Progress) => void;
}

/** The options of a call that a transliterator can have defaults for. */
export type DefaultOptions = Omit<CallOptions, "signal" | "onProgress">;

export const DEFAULT_OPTIONS = { ...STYLE_OPTIONS, formalize: is.flag };

export const CALL_OPTIONS = { ...DEFAULT_OPTIONS, signal: is.signal, onProgress: is.callback };

/** Gives the plan for a call's checked options, on top of a transliterator's own. */
export type PlanFor = (options: TransliterateOptions) => Plan;

/** Compiles a transliterator's checked options once. The tables that this takes are in the rules package. */
export type Planner = (defaults: TransliterateOptions) => PlanFor;
