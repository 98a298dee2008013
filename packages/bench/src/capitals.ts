import { findSentences } from "@dabira/core/internal";
import { corpusScore, type Metric, type Score } from "@dabira/metrics";
import { type DetectionScore, detectionRates } from "./detection.ts";
import { alignWords, MAX_ALIGNED_LENGTH } from "./words/align.ts";
import { isTajik, splitWords, type Word } from "./words/split.ts";

const hasCapital = ({ written }: Word): boolean => /^\p{Lu}/u.test(written);

/** The words of a text, each with whether it opens a sentence. */
function wordsOf(text: string): (Word & { opens: boolean })[] {
  const starts = [0, ...findSentences(text).map(({ end }) => end)];
  return starts.flatMap((start, at) =>
    splitWords(text.slice(start, starts[at + 1])).map((word, place) => ({ ...word, opens: place === 0 })),
  );
}

const rates = (statistics: Float64Array): DetectionScore =>
  detectionRates(statistics[0]!, statistics[1]!, statistics[2]!);

const capitals: Metric<DetectionScore> = {
  name: "Capitals F1",
  higherIsBetter: true,
  settings: { script: "tg" },
  width: 3,
  maxLength: MAX_ALIGNED_LENGTH,
  score: (statistics) => rates(statistics).f1,
  details: rates,
  measure([text, expected], statistics) {
    statistics.fill(0);
    for (const { hypothesis, reference } of alignWords(splitWords(text!), wordsOf(expected!)).groups) {
      const [given, wanted] = [hypothesis[0], reference[0]];
      if (!given || !wanted || wanted.opens || !isTajik(wanted.letters)) continue;
      statistics[0]! += Number(hasCapital(given) && hasCapital(wanted));
      statistics[1]! += Number(hasCapital(given));
      statistics[2]! += Number(hasCapital(wanted));
    }
  },
};

/**
 * Precision, recall and F1 of first capitals in Tajik output, on the words inside the references' sentences.
 *
 * @example
 * capitalScore(["Мо ба хуҷанд ва Кӯлоб рафтем."], ["Мо ба Хуҷанд ва Кӯлоб рафтем."]).recall; // 50
 */
export function capitalScore(
  hypotheses: readonly string[],
  references: readonly string[],
): Score & DetectionScore {
  return corpusScore(capitals, hypotheses, references);
}
