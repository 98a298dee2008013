/** How well something that words have or lack, such as the ezafe, was found. */
export interface DetectionScore {
  /** From 0 to 100, as are `recall` and `f1`. */
  precision: number;
  recall: number;
  f1: number;
  /** What both sides have. */
  correct: number;
  /** How many are in the hypotheses. */
  predicted: number;
  /** How many are in the references. */
  expected: number;
}

export function detectionRates(correct: number, predicted: number, expected: number): DetectionScore {
  // With none to find, finding none is right.
  const share = (part: number, whole: number) =>
    whole > 0 ? (100 * part) / whole : predicted + expected > 0 ? 0 : 100;
  return {
    precision: share(correct, predicted),
    recall: share(correct, expected),
    f1: share(2 * correct, predicted + expected),
    correct,
    predicted,
    expected,
  };
}
