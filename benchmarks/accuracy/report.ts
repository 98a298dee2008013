// Prints the figures of docs/model-card.md or, with --engine lite, of docs/lite.md. It needs the `hunspell` program.
// node scripts/run-ts.mjs benchmarks/accuracy/report.ts DATA [--split dev|test] [--engine NAME] [--runtime wasm|node] [--models DIR]
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  capitalScore,
  correctionsMetric,
  errorBreakdown,
  ezafeScore,
  ezafeScoreFromPhonemes,
  homographScore,
} from "@dabira/bench";
import { checkOption, DOUBT_THRESHOLD, FARSI_MARKS, is, ZWNJ } from "@dabira/core/internal";
import { collect, readPairs } from "@dabira/corpus";
import { bootstrapInterval, chrfMetric, measureSegments } from "@dabira/metrics";
import { createTransliterator, ENGINE_NAMES } from "dabira";
import { nodeRuntime } from "dabira/node";
import { calibrationError, errorsInLowestTenth, judgeWords } from "./confidence.ts";
import { roundTrip } from "./edited.ts";
import { acceptedShare } from "./hunspell.ts";
import { byCategory, CATEGORIES, type Result, readSplit, run, scores, sides } from "./rows.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    split: { type: "string", default: "test" },
    engine: { type: "string" },
    runtime: { type: "string" },
    models: { type: "string" },
  },
});
const [data = ""] = positionals;
const system = createTransliterator({
  engine: checkOption(values.engine ?? "neural", "--engine", is.oneOf(ENGINE_NAMES)),
  models: values.models,
  runtime: values.runtime === "node" ? nodeRuntime : undefined,
});
const rows = await readSplit(data, values.split);
const asWritten = (text: string): string => text;

function printRow(name: string, cells: readonly (number | string)[]): void {
  console.log(
    `| ${[name, ...cells.map((cell) => (typeof cell === "number" ? cell.toFixed(1) : cell))].join(" | ")} |`,
  );
}

function interval(results: Result[]): string {
  const { low, high } = bootstrapInterval(measureSegments(chrfMetric({ wordOrder: 2 }), ...sides(results)));
  return `${low.toFixed(1)}–${high.toFixed(1)}`;
}

const TYPINGS: Record<string, (text: string) => string> = {
  "a space for each half-space": (text) => text.replaceAll(ZWNJ, " "),
  "nothing for each half-space": (text) => text.replaceAll(ZWNJ, ""),
  "Arabic yeh and kaf": (text) => text.replaceAll("ی", "ي").replaceAll("ک", "ك"),
  "no vowel marks": (text) => text.replace(new RegExp(`[${FARSI_MARKS}]`, "g"), "").replaceAll("ۀ", "ه"),
};

async function reportTajik(results: Result[]): Promise<void> {
  printRow(
    "ezafe F1",
    byCategory(results, (some) => ezafeScore(...sides(some)).f1),
  );
  for (const [name, side] of [
    ["output", 0],
    ["references", 1],
  ] as const) {
    printRow(
      `Hunspell accepts, ${name}`,
      byCategory(results, (some) => acceptedShare(data, sides(some, asWritten)[side])),
    );
  }
  const clean = scores(results);
  for (const [name, retype] of Object.entries(TYPINGS)) {
    const retyped = scores(
      await run(
        system,
        rows.map((row) => ({ ...row, fa: retype(row.fa) })),
        "tg",
      ),
    );
    printRow(
      name,
      retyped.map((score, at) => score - clean[at]!),
    );
  }
  const news = results.filter(({ category }) => category === "news");
  console.log("\nCapitals in news:", capitalScore(...sides(news, asWritten)));
}

async function reportEdited(): Promise<void> {
  const { outputs, references, words } = await roundTrip(system, data, values.split);
  const { score, low, high } = bootstrapInterval(measureSegments(correctionsMetric(), outputs, references));
  console.log(
    `Edited Tajik, to Farsi and back: ${[score, low, high].map((value) => value.toFixed(2))} corrections per 100 words, with its interval.`,
  );
  const listed = (some: typeof words): string =>
    ((100 * some.filter(({ confidence }) => confidence < DOUBT_THRESHOLD).length) / some.length).toFixed(1);
  console.log(
    `A review lists ${listed(words)}% of the words, and ${listed(words.filter(({ isRight }) => !isRight))}% of the wrong ones.`,
  );
  console.log(
    `Ezafe F1 ${ezafeScore(outputs, references).f1.toFixed(1)}. Errors:`,
    errorBreakdown(outputs, references),
    "\n",
  );
}

await reportEdited();
for (const to of ["tg", "fa"] as const) {
  const results = await run(system, rows, to);
  const judged = await judgeWords(system, rows, to);
  printRow(`to ${to}`, CATEGORIES);
  printRow("folded chrF++", scores(results));
  printRow("95% interval", byCategory(results, interval));
  printRow("strict chrF++", scores(results, asWritten));
  printRow("table engine, folded", scores(await run(createTransliterator({ engine: "table" }), rows, to)));
  printRow(
    "errors in the least confident tenth",
    CATEGORIES.map((name) => errorsInLowestTenth(judged.filter(({ category }) => category === name))),
  );
  if (to === "tg") await reportTajik(results);
  console.log(
    `\nAll words: ${errorsInLowestTenth(judged).toFixed(1)}% of errors in the least confident tenth;`,
  );
  console.log(`calibration error ${calibrationError(judged).toFixed(1)} points.`);
  console.log("Errors:", errorBreakdown(...sides(results)), "\n");
}

// These sets have no dev part, so they are left out while anything is being chosen.
if (values.split === "test") {
  for (const [file, score] of [
    ["ezafe", ezafeScoreFromPhonemes],
    ["homograph", ezafeScoreFromPhonemes],
    ["homograph", homographScore],
  ] as const) {
    const path = join(data, "ezafe", `${file}-test.tsv`);
    const labelled = await collect(readPairs(path, { columns: ["text", "phonemes"] }));
    const outputs = await system.transliterate(
      labelled.map((row) => row.text!),
      { to: "tg", loans: "literal" },
    );
    console.log(
      score(
        outputs,
        labelled.map((row) => row.phonemes!),
      ),
    );
  }
}
