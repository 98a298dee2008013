// What is compared with the Python libraries: live by benchmarks/metrics, and from a recording by the tests.
import {
  bleuMetric,
  chrfMetric,
  type MeteorOptions,
  type Metric,
  meanEditDistanceMetric,
  meteorMetric,
  normalizedCerMetric,
  terMetric,
  werMetric,
} from "../src/index.ts";

export interface Setup {
  metric: keyof typeof FACTORIES;
  options: object;
}

/** Functions cannot be sent to Python, so a stemmer is a length to cut to, and synonyms are a table. */
function portableMeteor(options: { stemLength?: number; synonyms?: Record<string, string[]> }): Metric {
  const { stemLength, synonyms, ...rest } = options;
  const table = new Map(Object.entries(synonyms ?? {}));
  const settings: MeteorOptions = rest;
  if (stemLength) settings.stem = (word) => [...word].slice(0, stemLength).join("");
  if (synonyms) settings.synonyms = (word) => table.get(word) ?? [];
  return meteorMetric(settings);
}

const FACTORIES = {
  chrf: chrfMetric,
  bleu: bleuMetric,
  ter: terMetric,
  meteor: portableMeteor,
  meanEditDistance: meanEditDistanceMetric,
  normalizedCer: normalizedCerMetric,
  wer: werMetric,
};

export const metricOf = ({ metric, options }: Setup): Metric => FACTORIES[metric](options);

const OPTIONS: Record<Setup["metric"], object[]> = {
  chrf: [
    { wordOrder: 2 },
    {},
    { wordOrder: 1, charOrder: 3, beta: 1, lowercase: true, whitespace: true },
    { wordOrder: 2, epsSmoothing: true },
  ],
  bleu: [
    {},
    { tokenize: "intl" },
    { tokenize: "char", smoothMethod: "none" },
    { tokenize: "none", smoothMethod: "floor", effectiveOrder: false },
    { lowercase: true, smoothMethod: "add-k" },
    { tokenize: "intl", smoothMethod: "floor", smoothValue: 0.125, effectiveOrder: true },
    { maxOrder: 2, smoothMethod: "add-k", smoothValue: 0.5 },
    { tokenize: "zh" },
    { tokenize: "zh", lowercase: true, maxOrder: 2 },
  ],
  ter: [
    {},
    { normalized: true, caseSensitive: true },
    { noPunctuation: true },
    { normalized: true, asianSupport: true },
    { normalized: true, noPunctuation: true, asianSupport: true },
  ],
  meteor: [
    {},
    {
      stemLength: 3,
      synonyms: { big: ["lar", "hug"], a: ["the", "b"], дил: ["қал"] },
      alpha: 0.8,
      beta: 2,
      gamma: 0.4,
    },
  ],
  wer: [{}],
  meanEditDistance: [{}],
  normalizedCer: [{}],
};

export const SETUPS: Setup[] = Object.entries(OPTIONS).flatMap(([metric, list]) =>
  list.map((options) => ({ metric: metric as Setup["metric"], options })),
);

/** A signature without the parts that only one side writes. */
export const sharedSignature = (signature: string): string =>
  signature.replace(/\|(version|order):[^|]*/g, "");

/** A hypothesis, then its references. */
export const SENTENCES: string[][] = [
  ["Имрӯз ҳаво хеле гарм аст.", "Имрӯз ҳаво бисёр гарм аст.", "Ҳаво имрӯз хеле гарм аст!"],
  ["дил ман ба хонаи падар мекашад", "Қалби ман ба хонаи падар мекашад"],
  ["فردا به کتابخانه می روم، شاید.", "فردا به کتابخانه می‌روم، شاید."],
  ["قیمت ۱۲٫۵ سامانی است؟", "قیمت آن ۱۲٫۵ سامانی است؟", "بها ۱۲٫۵ است", "«قیمت» چند است؟"],
  ["A big dog's bowl costs $1,200.50 (2-3 days).", "The large dog's bowl costs $1,200.50, in 2-3 days."],
  ["on Monday we left the harbour early", "we left the harbour early on Monday"],
  ["the the the the", "the boat and the oar", "the the end"],
  ["good 👍🏽 night 😀😀", "good night 👍 😀"],
  ["one\x1ctwo\x85three\ufefffour\u00a0five\u200bsix \t", "one two three four five six"],
  ["a &amp;lt; b &quot;c&quot; <skipped> co-\nop\n-x 5.", 'a < b "c" coop x 5 .'],
  [".5 1..2 x,.3 it's,'s 7.", ". 5 1 . . 2 x , .3 it 's , 's 7."],
  ["ΟΔΟΣ İz 漢字。かな！", "οδος i̇z 漢 字 かな"],
  ["他说：“明天见”，票价3.5元—OK.", "他说“明天见”。票价 3.5 元，OK.", "明天见！票价3元"],
  ["\u3000.5 a→b…c 𠀀𠀁 &amp; かな 2-3 7. ", ".5 a → b … c 𠀀 𠀁 & か な 2 - 3 7 ."],
  ["cut\ud83d off\ud83d a\ude00 b😀", "cut \ud83d off\ud83d a\ude00 b😀"],
  ["-x 是 -5", "- x 是 -5"],
  ["", "nothing came"],
  ["nothing was wanted", ""],
  ["", ""],
  ["ab", "abcdefgh", "a"],
];
