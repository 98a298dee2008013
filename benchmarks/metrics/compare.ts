// Compares @dabira/metrics with the real sacreBLEU, NLTK and SciPy, and fails on any difference.
// node scripts/run-ts.mjs benchmarks/metrics/compare.ts [DATA_FOLDER]
import {
  corpusScore,
  measureSegments,
  normalizedCerMetric,
  pairedBootstrap,
  pairedTTest,
  wilcoxon,
} from "@dabira/metrics";
import {
  metricOf,
  SENTENCES,
  SETUPS,
  type Setup,
  sharedSignature,
} from "../../packages/metrics/test/cases.ts";
import { askPython } from "./oracle.ts";
import { pairedSamples } from "./samples.ts";
import {
  type Corpus,
  corpusOf,
  oddSentences,
  plainSentences,
  Random,
  realSentences,
  searchLimitCorpus,
} from "./text.ts";

const TOLERANCE = 1e-9;
const random = new Random(1);
const dataFolder = process.argv[2];

const findings = new Map<string, { values: number; largest: number }>();

function fail(message: string): void {
  if (!process.exitCode) console.error(`The first mismatch: ${message}`);
  process.exitCode = 1;
}

function check(topic: string, ours: number, theirs: number, subject: unknown, tolerance = TOLERANCE): void {
  const gap = Math.abs(ours - theirs);
  const { values, largest } = findings.get(topic) ?? { values: 0, largest: 0 };
  findings.set(topic, { values: values + 1, largest: Math.max(largest, gap) });
  if (!(gap <= tolerance)) fail(`${topic} is ${ours}, not ${theirs}, for ${JSON.stringify(subject)}`);
}

function compareScores(): void {
  const firstOf = ({ hypotheses, references }: Corpus, count: number): Corpus => ({
    hypotheses: hypotheses.slice(0, count),
    references: references.slice(0, count),
  });
  const written = {
    hypotheses: SENTENCES.map((texts) => texts[0]!),
    references: SENTENCES.map((texts) => texts.slice(1)),
  };
  const odd = corpusOf(oddSentences(random, 1500), random, 0.6, 3);
  const prose = [corpusOf(plainSentences(random, 1000), random, 0.25, 2)];
  if (dataFolder) prose.push(corpusOf(realSentences(random, 3000, dataFolder), random, 0.25, 2));

  const jobs = SETUPS.flatMap((setup, index): (Setup & Corpus)[] => {
    // Python takes long over prose, so all of it goes only to the first setup of each quick metric.
    const isMain = SETUPS[index - 1]?.metric !== setup.metric;
    const share = /Distance|Cer/.test(setup.metric) ? 0.03 : isMain ? 1 : 0.1;
    const corpora = [
      written,
      odd,
      { hypotheses: odd.hypotheses, references: odd.references.map((texts) => texts.slice(0, 1)) },
      ...prose.map((corpus) => firstOf(corpus, share * corpus.hypotheses.length)),
    ];
    if (isMain && setup.metric === "ter") corpora.push(searchLimitCorpus(random));
    return corpora.map((corpus) => ({ kind: "score", ...setup, ...corpus }));
  });
  askPython<{ sentences: number[]; corpus: number; signature?: string }>(jobs).forEach((answer, index) => {
    const job = jobs[index]!;
    const table = measureSegments(metricOf(job), job.hypotheses, job.references);
    table.sentenceScores().forEach((score, i) => {
      check(job.metric, score, answer.sentences[i]!, [job.options, job.hypotheses[i], job.references[i]]);
    });
    const { score, signature } = table.result();
    check(job.metric, score, answer.corpus, [job.options, "a whole corpus"]);
    const whole = corpusScore(metricOf(job), job.hypotheses, job.references).score;
    check(job.metric, whole, answer.corpus, [job.options, "a whole corpus, in one call"]);
    if (answer.signature && sharedSignature(signature) !== sharedSignature(answer.signature)) {
      fail(`the signature is ${signature}, not ${answer.signature}`);
    }
  });
}

function compareStatistics(): void {
  const samples = pairedSamples(random, [2, 3, 5, 8, 10, 14, 20, 35, 50, 51, 200, 5000]);
  const texts = plainSentences(random, 200);
  const tables = [0.3, 0.33].map((rate) =>
    measureSegments(
      normalizedCerMetric({ average: "segment" }),
      corpusOf(texts, random, rate).hypotheses,
      texts,
    ),
  );
  const [first, second] = tables.map((table) => table.sentenceScores());
  const resamples = 50_000;
  const answers = askPython<Record<string, [number, number]>>([
    ...samples.map((sample) => ({ kind: "tests", ...sample })),
    { kind: "bootstrap", first, second, resamples },
  ]);

  samples.forEach((sample, index) => {
    for (const [name, test] of Object.entries({ pairedTTest, wilcoxon })) {
      const ours = test(sample.first, sample.second);
      const [statistic, pValue] = answers[index]![name]!;
      const subject = `sample ${index}`;
      check(`${name} statistic`, ours.statistic, statistic, subject);
      check(`${name} p, as a ratio`, ours.pValue === pValue ? 1 : ours.pValue / pValue, 1, subject);
    }
  });

  // The generators differ, so these agree only within the noise of resampling.
  const theirs = answers.at(-1)!;
  const ours = pairedBootstrap(tables[0]!, tables[1]!, { resamples });
  for (const [name, { low, high }] of Object.entries({ baseline: ours.baseline, difference: ours })) {
    [low, high].forEach((end, i) => {
      check("bootstrap ends, in widths", end / (high - low), theirs[name]![i]! / (high - low), name, 0.02);
    });
  }
  check("bootstrap p", ours.pValue, Number(theirs.pValue), "the paired bootstrap", 0.01);
}

compareScores();
compareStatistics();
console.table(Object.fromEntries(findings));
