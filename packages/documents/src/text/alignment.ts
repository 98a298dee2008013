import { type Aligned, DabiraError, LITERAL } from "@dabira/core/internal";

/** Moves the start of one unit's output, and its neighbours' as far as they are in the way. */
export function moveCut(alignment: Uint32Array, index: number, offset: number): void {
  alignment[index] = offset;
  for (let at = index - 1; at >= 0 && alignment[at]! > offset; at--) alignment[at] = offset;
  for (let at = index + 1; at < alignment.length && alignment[at]! < offset; at++) alignment[at] = offset;
}

/** Where a stretch was replaced as a whole, matches the units at its two ends that stayed the same. */
function spreadLumps(input: string, { text, alignment }: Aligned): void {
  for (let start = 0, end = 1; start < input.length; start = end++) {
    const [from, to] = [alignment[start]!, alignment[end]!];
    if (to - from < 2) continue;
    while (end < input.length && alignment[end + 1] === to) end++;
    const most = Math.min(end - start, to - from);
    let head = 0;
    while (head < most && input[start + head] === text[from + head]) head++;
    let tail = 0;
    while (head + tail < most && input[end - tail - 1] === text[to - tail - 1]) tail++;
    for (let at = start + 1; at < end; at++) {
      alignment[at] = at >= end - tail ? to - (end - at) : at <= start + head ? from + at - start : to - tail;
    }
    if (end - tail - start - head > 2) pairWords(input, { text, alignment }, start + head, end - tail);
  }
}

/** Within such a stretch, pairs the words off in order, as evenly as their numbers allow. */
function pairWords(input: string, { text, alignment }: Aligned, start: number, end: number): void {
  const before = placesOf(" ", input.slice(start, end));
  if (before.length === 0) return;
  const [from, to] = [alignment[start]!, alignment[end]!];
  const after = placesOf(" ", text.slice(from, to));
  let [index, least] = [start + 1, from];
  for (const [nth, space] of before.entries()) {
    const offset = from + (after[Math.floor(((nth + 0.5) * after.length) / before.length)] ?? -1);
    if (offset < least || space === 0) continue;
    alignment.fill(offset, index, start + space + 1);
    alignment[start + space + 1] = least = offset + 1;
    index = start + space + 2;
  }
  alignment[end] = to;
}

function placesOf(mark: string, text: string): number[] {
  const places: number[] = [];
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + 1)) places.push(at);
  return places;
}

/** Ties each `mark` of the input to the same one of the output, if there are as many. */
function pin(mark: string, input: string, { text, alignment }: Aligned): boolean {
  const [before, after] = [placesOf(mark, input), placesOf(mark, text)];
  if (before.length !== after.length) return false;
  before.forEach((index, nth) => {
    moveCut(alignment, index, after[nth]!);
    moveCut(alignment, index + 1, after[nth]! + 1);
  });
  return true;
}

/** Checks a converter's answer, and gives a copy whose alignment is exact enough to cut markup by. */
export function tighten(input: string, answer: Aligned): Aligned {
  const { text, alignment } = answer ?? {};
  const isAligned =
    typeof text === "string" &&
    alignment?.length === input.length + 1 &&
    alignment.every((offset, at) => offset <= (alignment[at + 1] ?? text.length));
  if (!isAligned) {
    throw new DabiraError("ENGINE_FAILED", '"convert" must give a text and its alignment, as `align` does.');
  }
  const aligned = { text, alignment: Uint32Array.from(alignment) };
  spreadLumps(input, aligned);
  if (!pin(LITERAL, input, aligned)) {
    throw new DabiraError(
      "ENGINE_FAILED",
      "the engine dropped or repeated the stand-in for code or a picture.",
    );
  }
  pin("\n", input, aligned);
  aligned.alignment[0] = 0;
  aligned.alignment[input.length] = text.length;
  return aligned;
}

/** The answer for one stretch of the input. */
export function sliceAligned({ text, alignment }: Aligned, start: number, end: number): Aligned {
  const first = alignment[start]!;
  const own = alignment.slice(start, end + 1);
  for (let at = 0; at < own.length; at++) own[at]! -= first;
  return { text: text.slice(first, alignment[end]), alignment: own };
}
