import { type Conversion, capitalize } from "@dabira/core/internal";
import { isFiniteVerb } from "../editing/verbs.ts";
import { withHyphen } from "./contractions.ts";
import { type Fit, wordsIn } from "./fit.ts";
import type { Word } from "./half-lines.ts";
import { mended } from "./mend.ts";
import type { Change } from "./rewrite.ts";

/** After these, the first of two like words mostly belongs to the phrase before: аз шайх шайх. */
const GOVERNS = /^(?:аз|зи|дар|бар|бо|ки)$|..и$/i;

/** Whether a word repeats the one before it to make one word, which has a hyphen: зор-зор. */
function isEcho({ before, start }: Word, text: string, previous: string): boolean {
  if (before?.end !== start - 1 || !text.startsWith(previous.toLowerCase())) return false;
  const ending = text.slice(previous.length);
  if (previous.length < 2 || previous.endsWith("и") || !/^(?:в?у)?$/.test(ending)) return false;
  return !isFiniteVerb(previous.toLowerCase()) && !GOVERNS.test(before.before?.tajik ?? "");
}

/** What turns the engine's half-line into an edition's: the words of its fit, if it has one, hyphens and a capital. */
export function changesOf(words: readonly Word[], answer: Conversion, fit: Fit | undefined): Change[] {
  const said = fit && wordsIn(fit);
  const written: Change[] = [];
  for (let nth = 0; nth < words.length; nth++) {
    const word = words[nth]!;
    const { start, end, at, tajik } = word;
    const text = withHyphen(said?.[nth]?.option.text ?? mended(tajik, word), word);
    const last = written.at(-1);
    if (said && last && isEcho(word, text, last.text)) last.text += "-";
    // A particle that lost its vowel leans on this word.
    if (said && last?.text.endsWith("-")) {
      last.end = end;
      last.tajik = answer.text.slice(last.at, at + tajik.length);
      last.text += text;
    } else written.push({ start, end, at, tajik, text: nth === 0 ? capitalize(text) : text });
  }
  return written.filter(({ text, tajik }) => tajik && text !== tajik);
}
