// What is counted for each order.
export const MATCHED = 0;
export const IN_HYPOTHESIS = 1;
export const IN_REFERENCE = 2;
/** As `IN_HYPOTHESIS`, but nothing where the reference is too short to have the order. */
export const COMPARABLE = 3;
export const COUNTS_PER_ORDER = 4;

/** A bit for each order that is counted, the lowest for unigrams. */
export const everyOrder = (counts: Int32Array): number => ~(-2 << (counts.length / COUNTS_PER_ORDER - 1));

/** The lengths can be the sums of several pairs, if each of their texts is long enough to have every order. */
function addLengths(hypothesis: number, reference: number, pairs: number, counts: Int32Array): void {
  for (let order = 0, at = 0; at < counts.length; order++, at += COUNTS_PER_ORDER) {
    const inHypothesis = Math.max(0, hypothesis - order * pairs);
    const inReference = Math.max(0, reference - order * pairs);
    counts[at + IN_HYPOTHESIS]! += inHypothesis;
    counts[at + IN_REFERENCE]! += inReference;
    counts[at + COMPARABLE]! += inReference > 0 ? inHypothesis : 0;
  }
}

/** Adds every count but the matches. The texts within `bounds` are a hypothesis, its reference, and so on. */
export function addTotals(bounds: Int32Array, texts: number, counts: Int32Array): void {
  const orders = counts.length / COUNTS_PER_ORDER;
  let hypotheses = 0;
  let references = 0;
  let pairs = 0;
  for (let k = 0; k < texts; k += 2) {
    const hypothesis = bounds[k + 1]! - bounds[k]!;
    const reference = bounds[k + 2]! - bounds[k + 1]!;
    if (hypothesis < orders || reference < orders) addLengths(hypothesis, reference, 1, counts);
    else {
      hypotheses += hypothesis;
      references += reference;
      pairs++;
    }
  }
  addLengths(hypotheses, references, pairs, counts);
}
