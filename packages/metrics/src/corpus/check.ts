import { MetricError, rejectInput } from "../errors.ts";
import type { References } from "../metric.ts";
import { totalLength } from "../text/sequences.ts";

const MAX_LENGTH = 1_000_000;
/** In a hypothesis and all of its references. They are measured together, in one table. */
const MAX_SEGMENT_LENGTH = 16_000_000;

const kindOf = (value: unknown): string =>
  value === null ? "null" : Array.isArray(value) ? "an array" : typeof value;

export function rejectEmptyCorpus(): never {
  return rejectInput("The corpus is empty: there is nothing to score.");
}

/**
 * Throws unless there is one entry of `references` for each of one or more hypotheses.
 *
 * @example
 * checkCorpus(["a", "b"], [["a", "b"]]); // throws: the references are nested the wrong way round
 */
export function checkCorpus(hypotheses: readonly string[], references: readonly References[]): void {
  if (!Array.isArray(hypotheses) || !Array.isArray(references)) {
    rejectInput(
      `The hypotheses and references must be arrays with an entry for each segment, not ${kindOf(hypotheses)} and ${kindOf(references)}.`,
    );
  }
  const count = hypotheses.length;
  if (count !== references.length) {
    const isTransposed =
      references.length > 0 && references.every((entry) => Array.isArray(entry) && entry.length === count);
    rejectInput(
      isTransposed
        ? `The references are nested the wrong way round: got ${references.length} list(s) of ${count}, as sacreBLEU takes them. Here references[i] holds the reference or references of hypotheses[i].`
        : `The lists have different lengths: ${count} hypotheses and ${references.length} references.`,
    );
  }
  if (count === 0) rejectEmptyCorpus();
}

/** The hypothesis and then the references of the segment at `index`, checked. */
export function segmentTexts(
  hypothesis: string,
  references: References,
  index: number,
  maxLength = MAX_LENGTH,
): string[] {
  const texts = Array.isArray(references) ? [hypothesis, ...references] : [hypothesis, references];
  if (texts.length === 1) rejectInput(`Segment ${index + 1} has no reference.`);
  for (let i = 0; i < texts.length; i++) {
    const text = texts[i];
    if (typeof text === "string" && text.length <= maxLength) continue;
    const subject = `${i === 0 ? "The hypothesis" : "A reference"} of segment ${index + 1}`;
    if (typeof text !== "string") rejectInput(`${subject} must be a string, not ${kindOf(text)}.`);
    throw new MetricError(
      "LIMIT_EXCEEDED",
      `${subject} has ${text.length} characters, and this metric takes ${maxLength}. Split it into sentences.`,
    );
  }
  if (texts.length * maxLength > MAX_SEGMENT_LENGTH && totalLength(texts) > MAX_SEGMENT_LENGTH) {
    throw new MetricError(
      "LIMIT_EXCEEDED",
      `The texts of segment ${index + 1} have over ${MAX_SEGMENT_LENGTH} characters in all. Split it into sentences.`,
    );
  }
  return texts;
}

/** Each hypothesis and then its reference. Undefined unless every segment is sound, and has one reference. */
export function pairedTexts(
  hypotheses: readonly string[],
  references: readonly References[],
  maxLength = MAX_LENGTH,
): string[] | undefined {
  checkCorpus(hypotheses, references);
  const texts: string[] = [];
  for (let i = 0; i < hypotheses.length; i++) {
    const hypothesis = hypotheses[i];
    const entry = references[i];
    const reference = Array.isArray(entry) && entry.length === 1 ? entry[0] : entry;
    if (typeof hypothesis !== "string" || typeof reference !== "string") return undefined;
    if (hypothesis.length + reference.length > maxLength) return undefined;
    texts.push(hypothesis, reference);
  }
  return texts;
}
