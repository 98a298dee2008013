// Whether formalizing helps a classifier that has learned from formal text: naive Bayes on normalized words.
// node scripts/run-ts.mjs benchmarks/formalize/downstream.ts DATA
import { bare } from "@dabira/core/internal";
import { pairedTTest } from "@dabira/metrics";
import { createFormalizer, normalize } from "dabira";
import { printTable, readRegister } from "./rows.ts";

interface Item {
  label: string;
  text: string;
}

const wordsOf = (text: string): Set<string> =>
  new Set(bare(normalize(text, { language: "fa" })).match(/\p{L}+/gu));

/** A word counts once in a text, and every count starts from `SMOOTHING`. */
const SMOOTHING = 0.5;

function train(items: readonly Item[]): (text: string) => string {
  const classes = new Map<string, { texts: number; words: number; counts: Map<string, number> }>();
  const known = new Set<string>();
  for (const { label, text } of items) {
    const tally = classes.get(label) ?? { texts: 0, words: 0, counts: new Map() };
    classes.set(label, tally);
    tally.texts++;
    for (const word of wordsOf(text)) {
      known.add(word);
      tally.words++;
      tally.counts.set(word, (tally.counts.get(word) ?? 0) + 1);
    }
  }
  return (text) => {
    const seen = [...wordsOf(text)].filter((word) => known.has(word));
    const scores = [...classes].map(([label, { texts, words, counts }]) => {
      const chance = (word: string) =>
        ((counts.get(word) ?? 0) + SMOOTHING) / (words + SMOOTHING * known.size);
      return { label, score: seen.reduce((sum, word) => sum + Math.log(chance(word)), Math.log(texts)) };
    });
    return scores.reduce((best, other) => (other.score > best.score ? other : best)).label;
  };
}

const { analyze } = createFormalizer();
async function analyzed(items: readonly Item[]) {
  const results = [];
  for (const item of items) {
    const { text, colloquiality = 0 } = await analyze(item.text);
    results.push({ ...item, formal: text, isColloquial: colloquiality > 0.5 });
  }
  return results;
}

function compare(name: string, learned: readonly Item[], items: Awaited<ReturnType<typeof analyzed>>) {
  const classify = train(learned);
  const [before = [], after = []] = (["text", "formal"] as const).map((form) =>
    items.map((item) => Number(classify(item[form]) === item.label)),
  );
  const accuracy = (hits: number[]) =>
    ((100 * hits.reduce((sum, hit) => sum + hit)) / hits.length).toFixed(2);
  const isSame = before.every((hit, at) => hit === after[at]);
  const p = isSame ? "1" : pairedTTest(before, after).pValue.toPrecision(2);
  return [name, String(learned.length), String(items.length), accuracy(before), accuracy(after), p];
}

const [data = ""] = process.argv.slice(2);
const reviews = await readRegister<"split" | "label" | "text">(data, "sentiment.tsv.gz");
const formalReviews = (await analyzed(reviews.filter(({ split }) => split === "dev"))).filter(
  (item) => !item.isColloquial,
);
const tested = await analyzed(reviews.filter(({ split }) => split === "test"));

const news = (await readRegister<"label" | "title" | "summary">(data, "topics.tsv.gz")).map(
  ({ label, title, summary }) => ({
    label,
    text: `${title}\n${summary}`,
  }),
);
const half = (side: number) => news.filter((_, at) => at % 2 === side);

printTable(
  ["task", "trained on", "scored on", "as written", "formalized", "p"],
  [
    compare("sentiment", formalReviews, tested),
    compare(
      "sentiment, colloquial rows only",
      formalReviews,
      tested.filter((item) => item.isColloquial),
    ),
    compare("topics", half(0), await analyzed(half(1))),
  ],
);
