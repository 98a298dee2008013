import { FARSI_MARKS, type Language, normalize } from "@dabira/core/internal";

/** Control characters, direction marks, private-use characters and the marks of failed decoding. */
const ARTIFACTS = /(?![\s\u200c])[\p{Cc}\p{Cf}\p{Co}\ufffc\ufffd]/gu;
/** Most cells have none of the above and no odd space, and skip both replacements. */
const UNUSUAL = /[^ -~«»\u0400-\u04ff\u060c\u061b\u061f-\u06dc\u200c\u2010-\u2027]| {2}/;

const FOREIGN = {
  tg: /[^\P{L}\p{Script=Cyrillic}]/u,
  fa: /[^\P{L}\p{Script=Arabic}]/u,
};
const MAYBE_FOREIGN = { tg: /[^ -@«»\u0400-\u04ff]/, fa: /[^ -@«»\u0600-\u06ff\u200c]/ };

const WORDS = {
  tg: /[\u0400-\u0481\u048a-\u052f]+(?:-[\u0400-\u0481\u048a-\u052f]+)*/g,
  fa: new RegExp(
    `[\\u0620-\\u063f\\u0641-\\u064a\\u066e-\\u06d3][\\u0620-\\u063f\\u0641-\\u064a\\u066e-\\u06d3\\u200c${FARSI_MARKS}]*`,
    "g",
  ),
};

/** Standard letters and half-spaces, no stray characters, and single plain spaces. */
export function tidy(text: string, language: Language): string {
  const normalized = normalize(text, { language });
  return (
    UNUSUAL.test(normalized) ? normalized.replace(ARTIFACTS, "").replace(/\s+/g, " ") : normalized
  ).trim();
}

export function hasForeignLetters(text: string, language: Language): boolean {
  return MAYBE_FOREIGN[language].test(text) && FOREIGN[language].test(text);
}

export function hasWords(text: string, language: Language): boolean {
  return text.search(WORDS[language]) >= 0;
}

/** The words in the language's script, in lower case, with their vowel marks, half-spaces and inner hyphens. */
export function wordsOnly(text: string, language: Language): string {
  return (language === "tg" ? text.toLowerCase() : text).match(WORDS[language])?.join(" ") ?? "";
}
