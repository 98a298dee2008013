import { FARSI_MARKS, SCRIPT_LETTERS, ZWNJ } from "../letters.ts";

/** Common verbs and particles of Tajik and Farsi. Their neighbours share many nouns with them, but none of these. */
const OWN_WORDS = [
  "аст нест буд шуд кард бояд барои дар ӯ худ ҳеҷ",
  "است نیست استم هستم هستند بود شد شده شود کرد کنید دارد برای از این",
].join(" ");
const ON_ANY_KEYBOARD = OWN_WORDS.replaceAll(" ", "|").replaceAll("ی", "[یي]").replaceAll("ک", "[کك]");

const IN_WORD = `[${SCRIPT_LETTERS.fa}${SCRIPT_LETTERS.tg}${FARSI_MARKS}${ZWNJ}&_~]`;
const OWN_WORD = new RegExp(`(?<!${IN_WORD})(?:${ON_ANY_KEYBOARD})(?!${IN_WORD})|[а-я]{2}ӣ`);

/** Whether a clause has a word that only Tajik and Farsi have. A few of their nouns can outweigh it in the model. */
export const hasOwnWord = (clause: string): boolean => OWN_WORD.test(clause);
