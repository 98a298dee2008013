// The last step of training/lite.sh: trains one lite model on folders of examples.
// node scripts/run-ts.mjs scripts/distil-lite.ts fa|tg OUT FOLDER…
import { checkLanguage, type Language } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import { type DistilOptions, distilLite } from "@dabira/train";

// These were chosen on the dev rows. Each real pair is in the examples three times already.
const OPTIONS: Record<Language, DistilOptions> = {
  // Real Farsi shows how a word is spelt, so it outweighs what a model wrote for real Tajik.
  fa: {
    mix: {
      ...{ news: 2, blog: 3, epic: 0.6, dictionary: 1.5, names: 4, "other-reading": 0.5, metre: 0.2 },
      ...{ "fa-formal": 0.7, "fa-encyclopedia": 0.4, "fa-poetry": 0.5, "fa-words": 0.6, "fa-names": 0.6 },
      ...{ "tg-books": 0.4, "tg-news": 0.5, "tg-words": 1.3, ezafe: 0.3, homographs: 0.3 },
      ...{ "tajik-word": 4 },
    },
    sifter: { bits: 16, passes: 1, rate: 0.7 },
    speller: { bits: 19, kept: 200_000, passes: 3, rate: 0.25, margin: 0.5, dropout: 0.2 },
    wordbook: 42_000,
    chooser: { bits: 18, kept: 50_000, least: 2, passes: 2, rate: 0.2 },
  },
  tg: {
    mix: {
      ...{ news: 2, blog: 3, epic: 0.4, lyric: 1.5, dictionary: 1.5, names: 3, metre: 0.3 },
      ...{ "first-reading": 2, "other-reading": 0.5, everyday: 2, ezafe: 1.5, homographs: 1.5, prose: 2 },
      ...{ "tg-essays": 1.5, "tg-official": 2, "tg-translated": 1.5, "tg-books": 0.8, "tg-words": 1.2 },
      ...{ "tg-religious": 0.5, "tg-definitions": 0.5, "tg-names": 0.7, "fa-names": 0.4, "fa-words": 0.4 },
      ...{ "fa-formal": 0.8, "fa-encyclopedia": 0.7 },
    },
    sifter: { bits: 16, passes: 1, rate: 0.7 },
    speller: { bits: 19, kept: 205_000, passes: 3, rate: 0.25, margin: 0.5, dropout: 0.2 },
    wordbook: 42_000,
    sorter: { bits: 17, passes: 1, rate: 0.2 },
    chooser: { bits: 19, kept: 175_000, passes: 3, rate: 0.25 },
  },
};

const [direction, out = "", ...folders] = process.argv.slice(2);
await writeAside(out, await distilLite(folders, OPTIONS[checkLanguage(direction, "the direction")]));
