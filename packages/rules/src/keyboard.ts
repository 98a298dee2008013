/** The six letters that a Russian keyboard lacks, and what people type for each. */
export const TAJIK_ONLY = "ғӣқӯҳҷҒӢҚӮҲҶ";
export const STAND_INS = "гикухчГИКУХЧ";

/** They start at this letter, and the Russian ones before it. */
const FIRST_CODE = "Ғ".charCodeAt(0);

/** Tajik as it is typed on a Russian keyboard. A loop takes a word in less time than `replace` does. */
export function onRussianKeyboard(text: string): string {
  let typed = "";
  let done = 0;
  for (let at = 0; at < text.length; at++) {
    const letter = text.charCodeAt(at) < FIRST_CODE ? -1 : TAJIK_ONLY.indexOf(text[at]!);
    if (letter < 0) continue;
    typed += text.slice(done, at) + STAND_INS[letter];
    done = at + 1;
  }
  return typed + text.slice(done);
}
