// The last step of training/lite.sh: trains one lite model on the examples in WORK.
// node scripts/run-ts.mjs scripts/distil-lite.ts WORK fa|tg OUT
import { join } from "node:path";
import { checkLanguage, type Language } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import { type DistilOptions, distilLite } from "@dabira/train";

// These were chosen on the dev rows. Each real pair is in the examples three times already.
const MIX = {
  news: 2,
  blog: 3,
  epic: 0.6,
  dictionary: 1.5,
  "tg-essays": 2,
  "tg-translated": 2,
  "tg-religious": 0.5,
  "tg-definitions": 0.6,
  "fa-formal": 0.7,
  "fa-poetry": 0.5,
  "fa-names": 0.5,
};
const OPTIONS: Record<Language, DistilOptions> = {
  fa: {
    mix: { ...MIX, names: 6 },
    sifter: { bits: 16, passes: 1, rate: 0.7 },
    speller: { bits: 20, passes: 5, rate: 0.2, margin: 1, dropout: 0.2 },
    chooser: { bits: 18, passes: 1, rate: 0.15 },
  },
  tg: {
    mix: { ...MIX, names: 3, "tg-names": 0.5, "fa-names": 0.3 },
    sifter: { bits: 17, passes: 1, rate: 0.7 },
    speller: { bits: 20, passes: 4, rate: 0.2, margin: 1.2, dropout: 0.15 },
    chooser: { bits: 19, passes: 2, rate: 0.15 },
  },
};

const [work = "", direction, out = ""] = process.argv.slice(2);
const to = checkLanguage(direction, "the direction");
await writeAside(out, await distilLite([join(work, `to-${to}`), join(work, `names-to-${to}`)], OPTIONS[to]));
