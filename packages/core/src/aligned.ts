import { type Edit, follower, type MappedText } from "./mapped-text.ts";

/** A converted text that knows which part of it each part of the input became. */
export interface Aligned {
  text: string;
  /** For each index of the input, and for its end, where its output starts in `text`. Never decreasing. */
  alignment: Uint32Array;
}

/** Turns offsets into the input around. A text with no offsets is aligned letter for letter. */
export function toAligned(mapped: MappedText, inputLength: number): Aligned {
  const inOutput = follower(mapped);
  const alignment = new Uint32Array(inputLength + 1);
  for (let index = 1; index < inputLength; index++) alignment[index] = inOutput(index);
  alignment[inputLength] = mapped.text.length;
  return { text: mapped.text, alignment };
}

/** Two conversions as one, where `second` converted the text of `first`. */
export function chain(first: Aligned, second: Aligned): Aligned {
  return { text: second.text, alignment: first.alignment.map((offset) => second.alignment[offset]!) };
}

/** The conversion of a text, from those of its parts in order. */
export function joinAligned(parts: readonly Aligned[]): Aligned {
  if (parts.length === 1) return parts[0]!;
  const alignment = new Uint32Array(parts.reduce((sum, part) => sum + part.alignment.length - 1, 1));
  let text = "";
  let start = 0;
  for (const part of parts) {
    for (let at = 1; at < part.alignment.length; at++) alignment[++start] = text.length + part.alignment[at]!;
    text += part.text;
  }
  return { text, alignment };
}

/** For each index of the input, where its output starts. Inside an edit, the letters that both ends share are matched. */
export function alignEdits(input: string, edits: readonly Edit[]): Uint32Array {
  const alignment = new Uint32Array(input.length + 1);
  let [from, to] = [0, 0];
  for (const { start, end, text } of edits) {
    while (from < start) alignment[from++] = to++;
    const most = Math.min(end - start, text.length);
    let [head, tail] = [0, 0];
    while (head < most && input[start + head] === text[head]) head++;
    while (head + tail < most && input[end - tail - 1] === text[text.length - tail - 1]) tail++;
    for (; from < end; from++) {
      const isInTail = from > start && end - from <= tail;
      alignment[from] =
        to + (isInTail ? text.length - (end - from) : Math.min(from - start, text.length - tail));
    }
    to += text.length;
  }
  while (from <= input.length) alignment[from++] = to++;
  return alignment;
}
