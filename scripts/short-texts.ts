// Gathers short texts to train on: phrases cut from Tajik prose, names in each script, and pairs of place names.
// node scripts/run-ts.mjs scripts/short-texts.ts DATA OUT
import { join } from "node:path";
import { fold } from "@dabira/bench";
import { writeAside } from "@dabira/core/node";
import { writePairs } from "@dabira/corpus/internal";
import { readSplit } from "../benchmarks/accuracy/rows.ts";
import { linesOf } from "./data-lines.ts";

const [data, out] = process.argv.slice(2) as [string, string];
const write = (name: string, lines: Iterable<string>) =>
  writeAside(join(out, name), `${[...lines].join("\n")}\n`);
const rowsOf = (path: string): string[][] =>
  linesOf(path)
    .slice(1, -1)
    .map((line) => line.split("\t"));

// The pairs' short texts are titles and compounds, while people type phrases. A cut parts no words that are linked.
const FREE_WORD = String.raw`\p{Ll}+[^\P{Ll}иую]`;
const LEAD = "(?:аз|ба|бо|дар|то|ин|он|як|ду|се|ҳар|чанд|хеле)";
const [PHRASE, CLAUSE_END] = [
  String.raw`(?:${LEAD} |\p{Ll}{2,}и )(?:\p{Ll}{2,}и ){0,2}${FREE_WORD}(?=[ ,.])`,
  String.raw`\p{Ll}{3,} ${FREE_WORD}(?=\.)`,
];
const CUT = new RegExp(`(?<=(?:,| ${FREE_WORD}) )(?:${PHRASE}|${CLAUSE_END})`, "gu");
const prose = ["books", "essays", "official", "translated"].flatMap((name) =>
  linesOf(`text/tg-${name}.txt.gz`),
);
const cuts = prose
  .flatMap((line) => line.match(CUT) ?? [])
  .filter((cut) => !/ (?:ва|ба|аз|дар|бо|ин|он|як)$/.test(cut));
await write("tg-cuts.txt", new Set(cuts.filter((_, at) => at % 3 === 0)));

// Many rows of names are not true pairs, but each side is a real name.
const names = rowsOf("pairs/train.tsv.gz").filter(([category]) => category === "names");
await write(
  "tg-names.txt",
  names.map((row) => row[2]!),
);
await write(
  "fa-names.txt",
  names.map((row) => row[3]!),
);

// Unlike the pairs and the texts, these lists still have names that the models are measured on.
const measured = (await Promise.all(["dev", "test"].map((split) => readSplit(data, split)))).flat();
const heldOut = new Set(measured.flatMap(({ tg, fa }) => [fold(tg), fold(fa)]));
// Tajik writes a foreign name as Russian does, but for these letters.
const asTajik = (name: string): string =>
  name
    .replace(/ь(?=[еи])/g, "й")
    .replaceAll("ь", "")
    .replace(/[ыцщЦЩ]/g, (letter) => ({ ы: "и", ц: "тс", щ: "ш", Ц: "С", Щ: "Ш" })[letter]!);
const places = [
  ...rowsOf("words/names-geonames.tsv.gz").map(([, cyrillic, fa]) => [cyrillic, fa]),
  ...["wof", "cldr"].flatMap((name) =>
    rowsOf(`words/names-${name}.tsv.gz`).map(([, tg, ru, fa]) => [tg || ru, fa]),
  ),
]
  .map(([tg = "", fa = ""]) => ({ tg: asTajik(tg), fa, category: "places" }))
  .filter(({ tg, fa }) => /^\p{Lu}/u.test(tg) && fa && !heldOut.has(fold(tg)) && !heldOut.has(fold(fa)));
await writePairs(join(out, "places.tsv"), [places]);
