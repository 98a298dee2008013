/** The end of a message that refuses such text. */
export const LOST_LETTERS =
  'has "?" in place of letters, which were lost when its file was saved in an old code page. Type it again, and save the file as UTF-8';

/** Whether a program wrote `?` for letters of a word's spelling. A question mark that `source` has too is meant. */
export function hasLostLetters(spelling: string, source = ""): boolean {
  return /[?\ufffd]/.test(source.endsWith("؟") ? spelling.replace(/(?<=\p{L})\?$/u, "") : spelling);
}
