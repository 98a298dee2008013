import { blocksOf } from "./blocks.ts";
import { checkText } from "./checks.ts";
import type { Language } from "./language.ts";
import { LETTERS, SCRIPT_LETTERS, ZWNJ } from "./letters.ts";
import { signOf, signsAt } from "./signs.ts";
import { maskLiterals } from "./spans.ts";
import { SYMBOLS } from "./syntax/literals.ts";

/** Detection reads this many UTF-16 units from the first Tajik or Farsi letter, so a stream can do it too. */
export const DETECTION_WINDOW = 20_000;

const EITHER = new RegExp(`[${SCRIPT_LETTERS.tg}${SCRIPT_LETTERS.fa}]`);
const TAJIK = signOf(new RegExp(`[${SCRIPT_LETTERS.tg}]`));
const FARSI = signOf(new RegExp(`[${SCRIPT_LETTERS.fa}]`));

/** Up to a word that no literal can hold, since it stands between spaces and no symbol comes before it. */
const PLAIN_WORD = new RegExp(
  `^[^${SYMBOLS}]{0,200}?(?<!\\S)[${LETTERS.fa}${LETTERS.tg}][\u0400-\u06ff${ZWNJ}]{0,40}[,.!?]?(?!\\S)`,
);
/** The blocks that hold each script's letters. A few wide ranges are searched several times as fast as many. */
const BLOCKS = { fa: /[\u0620-\u08bd\ufb50-\ufefc]/, tg: /[\u0400-\u052f\u1c80-\u1d78\ua640-\ua69d]/ };

/** Counts the letters of a text's blocks, which it must be given in order. */
export class Detector {
  private lead = 0;
  private unread = DETECTION_WINDOW;

  /** The language so far. */
  get language(): Language | undefined {
    if (this.unread === DETECTION_WINDOW) return undefined;
    return this.lead >= 0 ? "tg" : "fa";
  }

  /** Reads a block, and says whether no later one can change the language. */
  add(block: string): boolean {
    const masked = maskLiterals(block).text;
    const start = this.language ? 0 : masked.search(EITHER);
    if (start < 0) return false;
    const end = Math.min(masked.length, start + this.unread);
    let { lead } = this;
    for (let index = start; index < end; index++) {
      const signs = signsAt(masked, index);
      lead += Number((signs & TAJIK) !== 0) - Number((signs & FARSI) !== 0);
    }
    this.lead = lead;
    this.unread -= end - start;
    return this.unread === 0 || Math.abs(this.lead) > this.unread;
  }
}

/**
 * The language whose script has more letters in the text, links aside; `undefined` if it has neither.
 *
 * @example
 * detectLanguage("Салом"); // "tg"
 */
export function detectLanguage(text: string): Language | undefined {
  checkText(text);
  // Most short texts have one script, and then there is nothing to count.
  if (text.length <= DETECTION_WINDOW && PLAIN_WORD.test(text)) {
    const isTajik = BLOCKS.tg.test(text);
    if (isTajik !== BLOCKS.fa.test(text)) return isTajik ? "tg" : "fa";
  }
  const detector = new Detector();
  for (const block of blocksOf(text)) if (detector.add(block)) break;
  return detector.language;
}
