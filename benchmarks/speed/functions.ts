// Times the facade's functions and every metric. The corpus tools are timed through their commands.
// node scripts/run-ts.mjs benchmarks/speed/functions.ts DATA
import * as metrics from "@dabira/metrics";
import * as dabira from "dabira";
import * as lite from "dabira/lite";
import { headOf, inputsOf, readBook } from "./inputs.ts";
import { type Convert, printHeader, printRow, rateOf } from "./measure.ts";

const [data = ""] = process.argv.slice(2);
const { sentence, article } = inputsOf(headOf(readBook(data, "fa"), 2e6));

async function through(stream: TransformStream<string | Uint8Array, string>, text: string): Promise<string> {
  let output = "";
  for await (const piece of new Response(text).body!.pipeThrough(stream)) output += piece;
  return output;
}

const FUNCTIONS: Record<string, Convert> = {
  transliterate: dabira.transliterate,
  analyze: async (text) => (await dabira.analyze(text)).text,
  align: async (text) => (await dabira.align(text)).text,
  createStream: (text) => through(dabira.createStream(), text),
  "transliterate, formalize: true": (text) => dabira.transliterate(text, { formalize: true }),
  "transliterate, lexicon": (text) => dabira.transliterate(text, { lexicon: { مسکو: "Москва" } }),
  formalize: dabira.formalize,
  colloquiality: async (text) => String(await dabira.colloquiality(text)),
  normalize: dabira.normalize,
  detectLanguage: (text) => String(dabira.detectLanguage(text)),
  "lite: transliterate": lite.transliterate,
  "lite: createStream": (text) => through(lite.createStream(), text),
};
const { bleu, chrf, ter, wer, normalizedCer, meanEditDistance, exactMatch, meteor } = metrics;
for (const metric of [bleu, chrf, ter, wer, normalizedCer, meanEditDistance, exactMatch, meteor]) {
  FUNCTIONS[`metrics: ${metric.name}`] = (text) =>
    String(metric(text.replaceAll("ه ", " ").split("\n"), text.split("\n")).score);
}

console.log("Characters of Farsi a second, on one thread. Models run on WebAssembly.");
printHeader("function", "sentences", "articles");
for (const [name, convert] of Object.entries(FUNCTIONS)) {
  await rateOf(convert, article.slice(-100), 0.5);
  printRow(name, await rateOf(convert, sentence, 1), await rateOf(convert, article.slice(0, -100), 1));
}
