// The commas of Tajik sentences with ки, after a trip to Farsi and back. The edited sets have almost none, so it takes
// evenly spaced sentences of books, essays and speeches, and different ones for each split.
// node scripts/run-ts.mjs benchmarks/editing/commas.ts DATA dev|test [ENGINE]
import { checkOption, is } from "@dabira/core/internal";
import { createTransliterator, ENGINE_NAMES } from "dabira";
import { nodeRuntime } from "dabira/node";
import { detectionRates } from "../../packages/bench/src/detection.ts";
import { alignWords } from "../../packages/bench/src/words/align.ts";
import { splitWords } from "../../packages/bench/src/words/split.ts";
import { linesOf } from "../../scripts/data-lines.ts";
import { sentencesOf } from "../speed/inputs.ts";
import { printHeader, printRow } from "../speed/measure.ts";

const SOURCES = ["books", "essays", "official"];
const FROM_EACH = 150;

const [split, engine = "neural"] = process.argv.slice(3);
const offset = checkOption(split, "The split", is.oneOf(["dev", "test"])) === "dev" ? 0 : 1;
const system = createTransliterator({
  engine: checkOption(engine, "The engine", is.oneOf(ENGINE_NAMES)),
  runtime: nodeRuntime,
});

const sentences = SOURCES.flatMap((source) => {
  const all = sentencesOf(linesOf(`text/tg-${source}.txt.gz`).join("\n")).filter(
    (sentence) => sentence.length < 300 && /^\p{Lu}.* ки .*\.$/u.test(sentence),
  );
  const step = Math.max(2, Math.floor(all.length / FROM_EACH));
  return all.filter((_, at) => at % step === offset).slice(0, FROM_EACH);
});

/** A text's words, each with whether a comma stands before it. */
const wordsOf = (text: string) =>
  text
    .split(",")
    .flatMap((part, at) =>
      splitWords(part).map((word, place) => ({ ...word, hasComma: at > 0 && place === 0 })),
    );

/** Scores the commas before ки, or all of them. */
function report(name: string, outputs: string[], isCounted: (letters: string) => boolean): void {
  let [correct, predicted, expected] = [0, 0, 0];
  for (const [at, output] of outputs.entries()) {
    for (const { hypothesis, reference } of alignWords(wordsOf(output), wordsOf(sentences[at]!)).groups) {
      if (!isCounted((reference[0] ?? hypothesis[0]!).letters)) continue;
      const [given, wanted] = [hypothesis[0]?.hasComma ?? false, reference[0]?.hasComma ?? false];
      correct += Number(given && wanted);
      predicted += Number(given);
      expected += Number(wanted);
    }
  }
  const { precision, recall, f1 } = detectionRates(correct, predicted, expected);
  printRow(name, expected, precision, recall, f1);
}

const farsi = await system.transliterate(sentences, { to: "fa" });
const back = await system.transliterate(farsi, { to: "tg" });
const withoutCommas = farsi.map((sentence) => sentence.replaceAll("،", ""));
printHeader(`${sentences.length} sentences`, "commas", "precision", "recall", "F1");
report("before ки", back, (letters) => letters === "ки");
report("all", back, () => true);
report("all, from Farsi with no commas", await system.transliterate(withoutCommas, { to: "tg" }), () => true);
