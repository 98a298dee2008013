import { type Conversion, capitalize } from "@dabira/core/internal";
import { withHyphen } from "./contractions.ts";
import { type Fit, wordsIn } from "./fit.ts";
import type { Word } from "./half-lines.ts";
import { mended } from "./mend.ts";
import type { Change } from "./rewrite.ts";

/** What turns the engine's half-line into an edition's: the words of its fit, if it has one, hyphens and a capital. */
export function changesOf(words: readonly Word[], answer: Conversion, fit: Fit | undefined): Change[] {
  const said = fit && wordsIn(fit);
  const written: Change[] = [];
  for (const [nth, word] of words.entries()) {
    const { start, end, at, tajik } = word;
    const text = withHyphen(said?.[nth]?.option.text ?? mended(tajik, word), word);
    const last = written.at(-1);
    // A particle that lost its vowel leans on this word.
    if (said && last?.text.endsWith("-")) {
      last.end = end;
      last.tajik = answer.text.slice(last.at, at + tajik.length);
      last.text += text;
    } else written.push({ start, end, at, tajik, text: nth === 0 ? capitalize(text) : text });
  }
  return written.filter(({ text, tajik }) => tajik && text !== tajik);
}
