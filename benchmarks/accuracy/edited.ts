import { join } from "node:path";
import { collect, readPairs } from "@dabira/corpus";
import type { Transliterator } from "dabira";
import { comparableWords } from "../../packages/bench/src/corrections.ts";
import type { JudgedWord } from "./confidence.ts";

export interface RoundTrip {
  outputs: string[];
  references: string[];
  /** A word is right if its sentence has it, in the form in which corrections are counted. */
  words: JudgedWord[];
}

/** Takes edited Tajik to Farsi and back, with default options. */
export async function roundTrip(system: Transliterator, data: string, split: string): Promise<RoundTrip> {
  const path = join(data, "edited", `${split}.tsv`);
  const rows = await collect(readPairs(path, { columns: ["category", "tg"], quoted: false }));
  const trip: RoundTrip = { outputs: [], references: [], words: [] };
  for (const { category, tg = "" } of rows) {
    const { text, words } = await system.analyze(await system.transliterate(tg, { to: "fa" }), { to: "tg" });
    trip.outputs.push(text);
    trip.references.push(tg);
    // Whether "and" is written as a word or as a suffix is not counted, so each word is looked for both ways.
    const reference = ` ${[tg, tg.replace(/ ва(?= )/g, "")].flatMap(comparableWords).join(" ")} `;
    for (const { target, confidence } of words) {
      const word = comparableWords(target.text).join(" ");
      if (!word) continue;
      const isRight = word === "ва" || reference.includes(` ${word} `) || reference.includes(` ${word}у `);
      trip.words.push({ category: category!, confidence, isRight });
    }
  }
  return trip;
}
