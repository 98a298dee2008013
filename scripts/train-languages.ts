// Trains the tables by which core tells Tajik and Farsi from other languages in their scripts.
// node scripts/run-ts.mjs scripts/train-languages.ts DATA
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "@dabira/core";
import { trainLanguageWeights } from "@dabira/train";
import { linesOf } from "./data-lines.ts";

const data = process.argv[2]!;

/** How often each file of training/other-languages is drawn. */
const SHARES: Record<Language, Record<string, number>> = {
  tg: { ru: 9, uz: 6, kk: 1.5, ky: 1, cyrillic: 1.5 },
  fa: { ar: 9, ur: 2, ps: 2.5, arabic: 0.5 },
};

function ownLines(language: Language): string[] {
  const texts = readdirSync(join(data, "text")).filter((name) => name.startsWith(language));
  return [
    ...texts.flatMap((name) => linesOf(`text/${name}`)),
    ...(language === "fa" ? linesOf("register/colloquial.txt.gz") : []),
    ...linesOf("pairs/train.tsv.gz").map((row) => row.split("\t")[language === "tg" ? 2 : 3] ?? ""),
  ];
}

for (const language of ["tg", "fa"] as const) {
  const samples = Object.entries(SHARES[language]).map(
    ([name, share]) => [readFileSync(`training/other-languages/${name}.txt`, "utf8"), share] as const,
  );
  const table = trainLanguageWeights(language, ownLines(language), samples);
  writeFileSync(
    `packages/core/src/tables/${language}-other-languages.tsv`,
    `# Written by scripts/train-languages.ts.\n${table}`,
  );
}
