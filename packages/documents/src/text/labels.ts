// Markup can say what language its text is in, but Word labels text by the keyboard that typed it, and most Tajik is
// typed on a Russian one. So a label is believed only in a document where the text under it bears it out.
import { applyEdits, findKept, type Language, otherLanguageOdds } from "@dabira/core/internal";
import type { Passage, Piece } from "./passage.ts";
import { LETTER } from "./scripts.ts";
import { countWords } from "./unconverted.ts";

/** The other languages of each script. English on Cyrillic text is only a program's default. */
const OTHERS: Readonly<Record<Language, RegExp>> = {
  fa: /^(?:ar|ur|ps|ku|ckb|sd|ug|pa|bal|ks|az)(?![a-z])/i,
  tg: /^(?:ru|uk|be|bg|sr|mk|uz|kk|ky|tt|ba|mn|tk|az|kaa)(?![a-z])/i,
};

/** Labelled text is taken for another language unless the log odds of that are below this. */
const LEAST_ODDS = -2;

interface Stretch {
  pieces: Piece[];
  words: number;
  isOther: boolean;
}

const IS_LETTER = /[\p{L}\p{M}\u200c]{2}/u;

function stretchOf(passage: Passage, pieces: Piece[], start: number, from: Language): Stretch {
  const text = pieces.map((piece) => piece.text).join("");
  const cutsWord = [start, start + text.length].some(
    (at) => at > 0 && IS_LETTER.test(passage.text.slice(at - 1, at + 1)),
  );
  // Sentences that are left in any case must not vouch for the Tajik beside them.
  const rest = (): string =>
    applyEdits(
      text,
      findKept(text, from).map((range) => ({ ...range, text: " " })),
    );
  const isOther =
    !cutsWord && otherLanguageOdds(text, from) > LEAST_ODDS && otherLanguageOdds(rest(), from) > LEAST_ODDS;
  return { pieces, words: countWords(text, from), isOther };
}

/** Marks the text that is rightly labelled as another language, so that it is left alone. */
export function leaveLabelled(passages: readonly Passage[], from: Language): void {
  const byLanguage = new Map<string, Stretch[]>();
  const languageOf = (piece: Piece | undefined): string | undefined =>
    piece?.label && piece.kind !== "fixed" ? OTHERS[from].exec(piece.label)?.[0].toLowerCase() : undefined;
  for (const passage of passages) {
    let [first, start, end] = [0, 0, 0];
    for (const [at, piece] of passage.pieces.entries()) {
      end += piece.text.length;
      const language = languageOf(piece);
      if (language && language === languageOf(passage.pieces[at + 1])) continue;
      if (language && LETTER[from].test(passage.text.slice(start, end))) {
        if (!byLanguage.has(language)) byLanguage.set(language, []);
        byLanguage.get(language)!.push(stretchOf(passage, passage.pieces.slice(first, at + 1), start, from));
      }
      [first, start] = [at + 1, end];
    }
  }
  for (const stretches of byLanguage.values()) {
    const lead = stretches.reduce((sum, { words, isOther }) => sum + (isOther ? words : -words), 0);
    for (const { pieces, isOther } of lead > 0 ? stretches : []) {
      for (const piece of isOther ? pieces : []) piece.kind = "foreign";
    }
  }
}
