import { follower } from "../mapped-text.ts";
import { maskedRanges } from "../spans.ts";
import type { FinishedLine } from "./finish.ts";

/** Fills in one line's part of an alignment, but for its first index, whose output starts at `base`. */
function alignLine({ line, conversion, output }: FinishedLine, base: number, alignment: Uint32Array): void {
  const { start, original, segment } = line;
  const inSegment = follower(segment);
  const inOutput = follower(output);
  // An engine may give no alignment. Then a line of another length is all put at its first letter.
  const isEven = conversion.text.length === segment.text.length;
  const converted = (at: number): number =>
    conversion.alignment?.[at] ?? (isEven ? at : conversion.text.length);
  for (let index = 1; index < original.length; index++) {
    alignment[start + index] = base + inOutput(converted(inSegment(index)));
  }
  for (const markup of line.lifted ?? []) {
    const [first, past, placed] = [
      start + markup.start,
      start + markup.start + markup.text.length,
      base + markup.placed!,
    ];
    for (let at = first - 1; at > start && alignment[at]! > placed; at--) alignment[at] = placed;
    for (let at = Math.max(first, start + 1); at <= past; at++) alignment[at] = placed + at - first;
    for (let at = past + 1; at < start + original.length && alignment[at]! < alignment[past]!; at++)
      alignment[at] = alignment[past]!;
  }
  // What was masked comes back as it was, and markup may lie inside it.
  for (const range of maskedRanges(segment)) {
    for (let at = start + range.start + 1; at < start + range.end; at++) {
      alignment[at] = Math.min(alignment[at]!, alignment[at - 1]! + 1);
    }
  }
  alignment[start + original.length] = base + output.text.length;
}

/** For each index of a job's text of this length, and for its end, where its output starts. */
export function alignLines(lines: readonly FinishedLine[], length: number): Uint32Array {
  const alignment = new Uint32Array(length + 1);
  let done = 0;
  const keepUpTo = (end: number): void => {
    for (; done < end; done++) alignment[done + 1] = alignment[done]! + 1;
  };
  for (const finished of lines) {
    const { start, original } = finished.line;
    if (finished.output.text === original) continue;
    keepUpTo(start);
    alignLine(finished, alignment[start]!, alignment);
    done = start + original.length;
  }
  keepUpTo(length);
  return alignment;
}
