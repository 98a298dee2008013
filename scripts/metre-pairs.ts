// Makes pairs to train on from Ganjoor's poems: the lines that the shipped model can read in their poem's metre.
// node scripts/run-ts.mjs scripts/metre-pairs.ts DATA OUT
import { type Aligned, bare, type Conversion, type Engine } from "@dabira/core/internal";
import { writePairs } from "@dabira/corpus/internal";
import { createNeuralEngine } from "@dabira/neural";
import { createTransliterator } from "dabira";
import { nodeRuntime } from "dabira/node";
import { readPoems } from "../benchmarks/verse/texts.ts";
import { changesOf } from "../packages/rules/src/verse/changes.ts";
import { type Fit, fitsOf, type Option, wordsIn } from "../packages/rules/src/verse/fit.ts";
import { halfLinesOf } from "../packages/rules/src/verse/half-lines.ts";
import { type Metre, metreWithFeet, treeOf } from "../packages/rules/src/verse/metres.ts";
import { optionsOf } from "../packages/rules/src/verse/options.ts";
import { rewrite } from "../packages/rules/src/verse/rewrite.ts";
import { linesOf } from "./data-lines.ts";

const [data, out] = process.argv.slice(2) as [string, string];

/** Only the start of a long poem is read, so that a few long poems do not drown the lyrics. */
const MOST_LINES = 80;
/** A dearer reading, or one that needs more of the poet's licences, is as often forced as right. */
const MOST = { cost: 7, licence: 3 };
/** A line is in doubt if another reading that scans costs less than this much more. */
const MARGIN = 0.8;
/** A poem with fewer lines that scan than this share is probably not in the metre that it is said to be. */
const FEWEST_FITTING = 0.5;
const VOWEL_MARKS = /[\u064e-\u0652]/g;
/** Another script, a capital inside a word, or a letter that is no word. */
const SLIP = /[^\P{L}\p{Script=Cyrillic}]|\p{L}\p{Lu}|(?:^| )[^ӯёЁӮ\P{L}](?= |$)/u;
const ENDINGS = /(?:ҳо|он)?(?:е|ӣ|и|[ая]?[мтш])?(?:ро|и|в?у|ю|а?ст)?$/;

const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll("ӯ", "у")
    .match(/\p{L}+/gu) ?? [];
const namesOf = (text: string): string[] => text.match(/(?<=\p{Ll} )\p{Lu}\p{L}*/gu) ?? [];
const TAJIK = [
  ...["books", "essays", "definitions", "religious"].map((name) => `text/tg-${name}.txt.gz`),
  "words/tg-forms-by-frequency.txt.gz",
  "words/tg-hunspell.dic.gz",
]
  .flatMap(linesOf)
  .concat(linesOf("pairs/train.tsv.gz").filter((row) => /^(?:epic|dictionary)\t/.test(row)));
const known = new Set(TAJIK.flatMap(wordsOf));
const names = new Set(TAJIK.flatMap(namesOf));

/** Whether Tajik has this word, with or without its endings. A guess that scans is too often still wrong. */
function isKnown(word: string): boolean {
  for (let end = Math.max(2, word.search(ENDINGS)); end < word.length; end++) {
    const stem = word.slice(0, end);
    if (known.has(stem) || known.has(stem.replace(/и$/, "ӣ"))) return true;
  }
  return known.has(word);
}

const isWellSpelt = (line: string): boolean =>
  /\p{L}/u.test(line) &&
  !SLIP.test(line) &&
  wordsOf(line).every(isKnown) &&
  namesOf(line).every((name) => names.has(name));

function isSure(fit: Fit, options: Option[][], metre: Metre): boolean {
  const chosen = wordsIn(fit).map(({ option }) => option);
  if (chosen.reduce((rest, { cost }) => rest - cost, fit.cost) > MOST.licence) return false;
  return chosen.every((option, at) => {
    const others = options[at]!.filter(({ text }) => bare(text) !== bare(option.text));
    return !fitsOf(options.with(at, others), treeOf(metre), fit.cost + MARGIN).has(metre);
  });
}

const neural = createNeuralEngine({ runtime: nodeRuntime });

/** Reads a poem's lines in its metre, and leaves in Farsi those that it is not sure of. */
function engineFor(metre: Metre): Engine {
  const read = (segment: string, answer: Conversion): Conversion | "unsure" | "unfit" => {
    const [words, ...more] = halfLinesOf(segment, answer as Aligned);
    if (!words || more.length > 0) return "unfit";
    const options = words.map((word) => optionsOf(word, answer));
    const fit = fitsOf(options, treeOf(metre), MOST.cost).get(metre);
    if (!fit) return "unfit";
    if (!isSure(fit, options, metre)) return "unsure";
    return rewrite(segment, { ...answer, words: undefined }, changesOf(words, answer, fit));
  };
  return {
    name: "metre",
    async convert(segments, request) {
      const answers = await neural.convert(segments, { ...request, explain: true });
      const readings = segments.map((segment, at) => read(segment, answers[at]!));
      const isInMetre = readings.filter((one) => one !== "unfit").length >= FEWEST_FITTING * segments.length;
      return readings.map((one, at) =>
        isInMetre && typeof one !== "string" ? one : { text: segments[at]! },
      );
    },
  };
}

async function* pairs() {
  for (const { feet, lines, isHeldOut } of readPoems(data)) {
    const metre = metreWithFeet(feet);
    if (isHeldOut || !metre) continue;
    const farsi = lines.slice(0, MOST_LINES);
    const { transliterate } = createTransliterator({ engine: engineFor(metre), to: "tg", loans: "literal" });
    const tajik = (await transliterate(farsi.join("\n"), { verse: false })).split("\n");
    yield farsi
      // The editor's vowels helped to read the line, and the model must learn to do without them.
      .map((fa, at) => ({ tg: tajik[at]!, fa: fa.replace(VOWEL_MARKS, ""), category: "metre" }))
      .filter(({ tg }) => isWellSpelt(tg));
  }
}

console.log(`${(await writePairs(out, pairs())).rows} pairs`);
await neural.dispose?.();
