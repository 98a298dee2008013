import { LETTERS, LINE_BREAKS } from "../letters.ts";
import { rewrite, type Step } from "../mapped-text.ts";
import { mayHave, signOf } from "../signs.ts";

const APOSTROPHES = "'’‘ʼ`´";
const HAS_APOSTROPHE = new RegExp(`[${APOSTROPHES}]`);
const APOSTROPHE = signOf(HAS_APOSTROPHE);
const APOSTROPHES_OR_BREAK = new RegExp(`[${APOSTROPHES}]+|[${LINE_BREAKS}]`, "g");
const WORD_BEFORE = new RegExp(`[${LETTERS.tg}]*$`);
const WORD_AFTER = new RegExp(`^[${LETTERS.tg}]*`);
const REACH = 12;

/** ъ has a vowel somewhere before it, which the к’аз of verse and д’Артанян lack. */
const MAY_PRECEDE = /[аеёиоуӯэюя].*(?<![ъь])$/i;
/** The words that end in ъ. After any other, a last apostrophe closes a quotation. */
const MAY_END = /(?:...[уӯ]|[оқк].?е|^(?:[ҷчш]ам|нав|ман|[қк]ат|[днр]аф|таб|ваз|[зфш]ар|манба|мисра))$/i;
/** What follows the closing quote of 'китоб'ро. */
const SUFFIX = /^(?:ро|и|ӣ|[ҳх]о.*|в?у|е|аш|ст)$/i;

const isInCapitals = (word: string): boolean => word === word.toUpperCase();

function isHardSign(before: string, after: string, isInQuotes: boolean): boolean {
  if (!MAY_PRECEDE.test(before)) return false;
  if (after === "") return !isInQuotes && MAY_END.test(before);
  // A capital starts the second half of a name: О’Нил.
  if (isInCapitals(after[0]!) && !isInCapitals(before + after)) return false;
  return !(isInQuotes && SUFFIX.test(after));
}

/** Writes ъ for the apostrophe that stands for it, as in ше’р. Quotation marks stay. */
export const fixApostrophes: Step = (source) => {
  if (!mayHave(source, APOSTROPHE)) return source;
  let isInQuotes = false;
  return rewrite(source, APOSTROPHES_OR_BREAK, ({ 0: mark, index, input }) => {
    const end = index + mark.length;
    const before = WORD_BEFORE.exec(input.slice(Math.max(0, index - REACH), index))![0];
    const after = WORD_AFTER.exec(input.slice(end, end + REACH))![0];
    const isApostrophe = HAS_APOSTROPHE.test(mark);
    if (isApostrophe && mark.length === 1 && isHardSign(before, after, isInQuotes))
      return isInCapitals(before + after) ? "Ъ" : "ъ";
    isInQuotes = isApostrophe && !/[\p{L}\p{N}.,!?]/u.test(input.charAt(index - 1));
    return mark;
  });
};
