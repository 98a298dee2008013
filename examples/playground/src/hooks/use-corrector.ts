import { useState } from "preact/hooks";
import { ask } from "../conversion/client.ts";
import { addEntries, withSheet } from "../state/desk.ts";
import { bareEntry } from "../state/entries.ts";
import { hasEzafe, pairOf, switchEzafe } from "../state/ezafe.ts";
import { type Problem, toProblem } from "../state/problem.ts";
import { nextWord, type Way, wordAt } from "../state/proof.ts";
import { isDoubt, spellingOf } from "../state/reading.ts";
import { correct } from "../state/sheet.ts";
import type { Conversion } from "./use-conversion.ts";
import type { Change } from "./use-desk.ts";

export type Corrector = ReturnType<typeof useCorrector>;

/** The selected word, and what the editor can do with it. A change of `text` ends the selection. */
export function useCorrector(
  text: string,
  { proof, options }: Conversion,
  change: Change,
  report: (problem: Problem) => void,
) {
  const [selection, setSelection] = useState<{ text: string; offset: number }>();
  const place = selection?.text === text ? wordAt(proof, selection.offset) : undefined;
  const select = (offset?: number): void => setSelection(offset === undefined ? undefined : { text, offset });

  function selectedWord() {
    if (!place || !options) return undefined;
    const { word } = place;
    const { to } = options;
    const pair = pairOf(word.source.text, spellingOf(word), to);
    const spell = (spelling?: string) =>
      change((desk) => withSheet(desk, (sheet) => correct(sheet, place, spelling)));
    return {
      place,
      to,
      spell,
      hasEzafe: hasEzafe(pair, to),
      switchEzafe: () => spell(switchEzafe(pair, to)),
      async spellAlways(spelling = spellingOf(word)): Promise<void> {
        try {
          // A word on its own gets a capital only if it is a name.
          const [alone] = to === "tg" ? await ask("read", [word.source.text], options) : [];
          const entry = bareEntry(
            { ...place, word: { ...word, correction: spelling } },
            to,
            /^\p{Lu}/u.test(alone?.text ?? ""),
          );
          change((desk) => withSheet(addEntries(desk, entry), (sheet) => correct(sheet, place, spelling)));
        } catch (error) {
          report(toProblem(error));
        }
      },
    };
  }

  return {
    selected: selectedWord(),
    select,
    toWord: (way: Way) => select(nextWord(proof, place?.start, way)?.start),
    toDoubt: (way: Way) => select((nextWord(proof, place?.start, way, isDoubt) ?? place)?.start),
  };
}
