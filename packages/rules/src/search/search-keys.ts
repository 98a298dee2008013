import {
  type Conversion,
  capitalize,
  checkText,
  type Edit,
  editConversion,
  LETTERS,
  matchesOf,
  NORMALIZERS,
  type SyncEngine,
  writeDigits,
  ZWNJ,
} from "@dabira/core/internal";
import { readAbbreviations } from "../editing/abbreviations.ts";
import { editAnswer } from "../editing/editor.ts";
import { LoanFinder } from "../editing/loan-finder.ts";
import { LoanKeys } from "./loan-keys.ts";

const TAJIK_WORD = `[${LETTERS.tg}]+`;
const TAJIK_WORDS = new RegExp(TAJIK_WORD, "g");
/** Words are converted together, since only the next one shows that an и is the ezafe. */
const TAJIK_PHRASES = new RegExp(`${TAJIK_WORD}(?:(?:[ \\t\\u00a0]{1,9}|-)${TAJIK_WORD}){0,200}`, "g");
const BEFORE_VALUE = /^[ \u00a0]{1,9}[\p{N}\p{L}«“"]/u;
const FARSI_WORDS = new RegExp(`[${LETTERS.fa}إ${ZWNJ}]+`, "g");
/** Any space but one before the words that Tajik writes as suffixes. */
const INNER_SPACES = / (?!(?:را|و|است)(?: |$))/g;
const WRITTEN_EZAFE = /(?<=ه)[\u200c ]ی(?![\p{L}\u200c])/gu;
const UNSEEN = /(?!\u200c)[\p{M}\p{Cf}\u0640]/gu;

/** The spaces that an engine put inside a word. Farsi may write a compound either way, and its key is of one word. */
function spacesInWords(phrase: string, { text, alignment }: Conversion): Edit[] {
  return matchesOf(phrase, TAJIK_WORDS).flatMap(({ 0: word, index }) => {
    const start = alignment![index]!;
    const spaces = matchesOf(text.slice(start, alignment![index + word.length]), INNER_SPACES);
    return spaces.map((space) => ({ start: start + space.index, end: start + space.index + 1, text: ZWNJ }));
  });
}

/** Makes search keys from Farsi's spelling, which leaves out the vowels and the ezafe that Tajik would have to guess. */
export class SearchKeys {
  private readonly abbreviations = readAbbreviations("fa");
  private readonly tajikLoans = new LoanFinder("tg");
  private readonly loans = new LoanKeys();

  /** The engine writes Farsi, with its alignment. `restore` puts back the letters that a Russian keyboard lacks. */
  constructor(
    private readonly engine: SyncEngine,
    private readonly restore: (phrase: string) => string,
  ) {}

  /** Nothing is masked, as it is for a conversion: a name in a link or in Russian should be found too. */
  keyFor(text: string): string {
    const tajik = NORMALIZERS.tg({ text: checkText(text), isUnmapped: true });
    const farsi = NORMALIZERS.fa(tajik).text.replace(TAJIK_PHRASES, (phrase, at: number, whole: string) => {
      const end = at + phrase.length;
      return this.toFarsi(phrase, BEFORE_VALUE.test(whole.slice(end, end + 10)));
    });
    return writeDigits(farsi.normalize("NFKC").toLowerCase(), "ascii")
      .replace(UNSEEN, "")
      .replace(WRITTEN_EZAFE, "")
      .replace(FARSI_WORDS, (word) => this.loans.keyFor(word))
      .replace(/[^\p{L}\p{N}]+/gu, " ")
      .trim();
  }

  private toFarsi(typed: string, isBeforeValue: boolean): string {
    // The и of соли 1991 is the ezafe, and a digit shows that to the models.
    const restored = this.restore(isBeforeValue ? `${typed} 0` : typed);
    const phrase = restored.replace(TAJIK_WORDS, (word, at: number) => {
      const end = at + word.length;
      return (
        this.asKnown(typed.slice(at, end)) ??
        this.asKnown(word) ??
        this.asPlain(word, end === restored.length)
      );
    });
    const answer = this.engine.convert([phrase], { to: "fa" })[0]!;
    const { text } = editAnswer(
      phrase,
      editConversion(answer, spacesInWords(phrase, answer)),
      "fa",
      "standard",
    );
    return isBeforeValue ? text.replace(/ ?0$/, "") : text;
  }

  /** People search in small letters, but the editor knows a short name or an abbreviation only by its capitals. */
  private asKnown(word: string): string | undefined {
    if (this.abbreviations.has(/^\p{Lu}{2,}/u.exec(word)?.[0] ?? "")) return word;
    const small = word.toLowerCase();
    const entry = this.tajikLoans.inWord(small)?.entry;
    // Too many plain words end as surnames do.
    return entry?.needsCapital && (!entry.isSurname || word !== small) ? capitalize(small) : undefined;
  }

  /** An ezafe ends no phrase, so a last и was typed for ӣ, unless it is a loan's own. */
  private asPlain(word: string, isLast: boolean): string {
    const small = word.toLowerCase();
    const isForYeh = isLast && /...и$/.test(small) && this.tajikLoans.inWord(small)?.stemEnd !== small.length;
    return isForYeh ? `${small.slice(0, -1)}ӣ` : small;
  }
}
