import { FARSI_MARKS, joinsForward, LETTERS, ZWNJ } from "../letters.ts";
import { type MappedText, rewrite } from "../mapped-text.ts";
import { parseTable } from "../table.ts";
import stems from "../tables/fa-verb-stems.tsv";

const PRESENT_ENDINGS = ["م", "ی", "د", "یم", "ید", "ند"];
const PAST_ENDINGS = ["", "م", "ی", "یم", "ید", "ند", "ه"];

/** Common verbs, as rows of present and past stem. */
export const VERB_STEMS: readonly string[][] = parseTable(stems);

/** The forms that can follow می. */
const formsOfVerbs = (): string[] =>
  VERB_STEMS.flatMap(([present = "", past = ""]) => {
    const glide = /[آاو]$/.test(present) ? [`${present}ی`] : [];
    const causative = `${present}ان`;
    return [
      ...[present, ...glide, causative].flatMap((stem) => PRESENT_ENDINGS.map((ending) => stem + ending)),
      ...[past, `${causative}د`, `${causative}ید`].flatMap((stem) =>
        PAST_ENDINGS.map((ending) => stem + ending),
      ),
      ...(present === "توان" ? [present] : []),
    ];
  });
let verbForms: Set<string> | undefined;

function isVerbForm(word: string): boolean {
  verbForms ??= new Set(formsOfVerbs());
  return verbForms.has(word);
}

/** Nouns and adjectives that read as می and a verb. Typed as one word, they stay one. */
const LOOK_ALIKES = new Set(["میدانی", "میزانی", "میزاد", "میزاده"]);

const LETTER = `[${LETTERS.fa}${FARSI_MARKS}]`;
const WORD_START = `(?<!${LETTER}|${ZWNJ})`;
const WORD_END = `(?!${LETTER})`;

const PREFIX = new RegExp(
  `می(?!${ZWNJ})(?<=${WORD_START}(?:بر|در|باز|فرو|فرا|وا)?ن?می)( ?)(?=(${LETTER}{2,20}))`,
  "g",
);

/** After ای, these show that it is the suffix and not the vocative. */
const AFTER_INDEFINITE = "که|را|از|در|به|با|برای|است|بود|نیست|هست|و";
const SUFFIX = new RegExp(
  // The first look ahead turns most spaces down at once.
  ` (?=ها|تر|ی|ئ|ا[متشین]|ست)(?=${[
    `(?<=${LETTER}{2} )(?:ها(?:ی(?:ی|م|ت|ش|مان|تان|شان)?)?|ترین)${WORD_END}(?! (?:و )?هوی?${WORD_END})`,
    `(?<=${LETTER}{2}ه )(?:[ئی]?ی|ام|ات|اش|ایم|اید|اند)${WORD_END}`,
    `(?<=${LETTER}{2}ه )ای(?=$|[\\r\\n.،؛:؟!»)]| (?:${AFTER_INDEFINITE})${WORD_END})`,
    // Elsewhere ست can be a set, as in tennis.
    `(?<=${LETTER}{2}ی )ست(?=$|[\\r\\n.،؛:؟!»)]| که${WORD_END})`,
  ].join("|")})`,
  "g",
);

/** Puts a half-space after the verb prefix می and before suffixes, where the word leaves no doubt. */
export function fixHalfSpaces(source: MappedText): MappedText {
  const prefixed = rewrite(source, PREFIX, ([whole, space, verb = ""]) =>
    isVerbForm(verb) && (space || !LOOK_ALIKES.has(`می${verb}`)) ? `می${ZWNJ}` : whole,
  );
  return rewrite(prefixed, SUFFIX, ({ index, input }) => halfSpaceAfter(input, index));
}

const MARK = new RegExp(`[${FARSI_MARKS}]`);

/** A half-space for this place in the text, or nothing if the letter before it never joins. */
export function halfSpaceAfter(text: string, index: number): string {
  let last = index - 1;
  while (last > 0 && MARK.test(text[last]!)) last--;
  return joinsForward(text[last]!) ? ZWNJ : "";
}
