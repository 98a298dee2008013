import { blocksOf } from "./blocks.ts";
import { checkText } from "./checks.ts";
import type { Language } from "./language.ts";
import { SCRIPT_LETTERS } from "./letters.ts";
import { mayHave, signOf, signsAt } from "./signs.ts";
import { maskLiterals } from "./spans.ts";

/** Detection reads this many UTF-16 units from the first Tajik or Farsi letter, so a stream can do it too. */
export const DETECTION_WINDOW = 20_000;

const EITHER = new RegExp(`[${SCRIPT_LETTERS.tg}${SCRIPT_LETTERS.fa}]`);
const TAJIK = signOf(new RegExp(`[${SCRIPT_LETTERS.tg}]`));
const FARSI = signOf(new RegExp(`[${SCRIPT_LETTERS.fa}]`));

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
  if (text.length <= DETECTION_WINDOW) {
    // Most short texts have one script and no link, and then there is nothing to count.
    const masked = maskLiterals(text);
    const isTajik = mayHave(masked, TAJIK);
    if (masked.text === text && isTajik !== mayHave(masked, FARSI)) return isTajik ? "tg" : "fa";
  }
  const detector = new Detector();
  for (const block of blocksOf(text)) if (detector.add(block)) break;
  return detector.language;
}
