import type { Conversion } from "../engine.ts";

/** Engines hand back punctuation, digits and masks in order. Between those, they mostly keep the spaces. */
const ANCHORS = [/([^\p{L}\p{M}\u200c -]+)/u, /( )/];

/** Pairs off the parts of two texts at each kind of anchor that they have as many of. */
function pairOff(source: string, target: string, level = 0): [string, string][] {
  const anchor = ANCHORS[level];
  if (!anchor) return [[source, target]];
  const [sources, targets] = [source.split(anchor), target.split(anchor)];
  if (sources.length !== targets.length) return pairOff(source, target, level + 1);
  return sources.flatMap((part, at) => pairOff(part, targets[at]!, level + 1));
}

/** An engine's alignment. For one that gives none, words are paired off where they can be, and else spread evenly. */
export function alignmentOf(segment: string, { text, alignment }: Conversion): Uint32Array {
  if (alignment) return alignment;
  const rough = new Uint32Array(segment.length + 1).fill(text.length);
  let [read, written] = [0, 0];
  for (const [source, target] of pairOff(segment, text)) {
    for (let at = 0; at < source.length; at++)
      rough[read++] = written + Math.floor((at * target.length) / source.length);
    written += target.length;
  }
  rough[0] = 0;
  return rough;
}
