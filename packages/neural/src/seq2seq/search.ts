import { DabiraError, pause } from "@dabira/core/internal";
import type { Seq2seq } from "./model.ts";
import { END, START, UNKNOWN } from "./text.ts";

interface Hypothesis {
  tokens: number[];
  /** The sum of its tokens' log-probabilities. */
  score: number;
  /** Its row in the decoder's last step. */
  row: number;
}

interface Beam {
  live: Hypothesis[];
  ended: Hypothesis[];
}

/** A model that loops is stopped here. Tajik is at most about twice as long as Farsi. */
const limitFor = (sourceLength: number): number => 2 * sourceLength + 10;

/** The `count` best ways to add a token to a hypothesis, best first. */
function bestExtensions(live: Hypothesis[], scores: Float32Array, size: number, count: number): Hypothesis[] {
  const best: { parent: Hypothesis; token: number; score: number }[] = [];
  for (const parent of live) {
    for (let token = 0; token < size; token++) {
      const score = parent.score + scores[parent.row * size + token]!;
      if (token === START || token === UNKNOWN || score <= (best[count - 1]?.score ?? -Infinity)) continue;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { parent, token, score });
      if (best.length > count) best.pop();
    }
  }
  return best.map(({ parent, token, score }) => ({
    tokens: [...parent.tokens, token],
    score,
    row: parent.row,
  }));
}

/**
 * Beam search for sources of one length; a `width` of 1 is greedy. A hypothesis that ends leaves the beam one
 * narrower, and the answer is the ended one with the best score for each token.
 */
export async function search(
  model: Pick<Seq2seq, "start">,
  sources: readonly number[][],
  width: number,
  signal?: AbortSignal,
): Promise<number[][]> {
  const limit = limitFor(sources[0]!.length);
  const beams = sources.map((_, row): Beam => ({ live: [{ tokens: [], score: 0, row }], ended: [] }));
  let decoding = await model.start(sources);
  const size = decoding.scores.length / sources.length;
  for (let length = 1; ; length++) {
    if (decoding.scores.some(Number.isNaN)) {
      throw new DabiraError(
        "ENGINE_FAILED",
        "The model's scores are not numbers. Train it again, at a lower rate.",
      );
    }
    for (const beam of beams) {
      const extended = bestExtensions(beam.live, decoding.scores, size, width - beam.ended.length);
      beam.live = [];
      for (const next of extended)
        beam[length === limit || next.tokens.at(-1) === END ? "ended" : "live"].push(next);
    }
    const live = beams.flatMap((beam) => beam.live);
    if (live.length === 0) break;
    await pause(signal);
    decoding = await decoding.next(
      live.map(({ row }) => row),
      live.map(({ tokens }) => tokens.at(-1)!),
    );
    for (const [row, hypothesis] of live.entries()) hypothesis.row = row;
  }
  const mean = ({ score, tokens }: Hypothesis): number => score / tokens.length;
  return beams.map(({ ended }) => ended.sort((a, b) => mean(b) - mean(a))[0]!.tokens);
}
