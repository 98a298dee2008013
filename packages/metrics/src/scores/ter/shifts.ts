import { Scratch } from "../../text/scratch.ts";
import { lengthOf, type Sequences } from "../../text/sequences.ts";
import { BeamDistance } from "./beam.ts";

// The limits of sacreBLEU's search. They change scores, so they are not options.
const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_TRIALS = 1000;

const wordMemory = /* @__PURE__ */ new Scratch();
const trialMemory = /* @__PURE__ */ new Scratch();
const partnerMemory = /* @__PURE__ */ new Scratch();
const wrongWordMemory = /* @__PURE__ */ new Scratch();
const wrongReferenceMemory = /* @__PURE__ */ new Scratch();

/** Moving `size` words from `start` to before `target` saves `gain` edits. */
interface Shift {
  gain: number;
  size: number;
  start: number;
  target: number;
}

function isBetter(a: Shift, b: Shift): boolean {
  return (a.gain - b.gain || a.size - b.size || b.start - a.start || b.target - a.target) > 0;
}

/** Writes the shifted words into `into`, and gives how many at the front stayed where they were. */
function applyShift(words: Int32Array, length: number, shift: Shift, into: Int32Array): number {
  const { start, size, target } = shift;
  // A target inside the phrase is read as a place among the words left when the phrase is taken out.
  const place = Math.min(target > start + size ? target - size : target, length - size);
  for (let i = 0; i < length; i++) {
    const amongRest = i < place ? i : i - size;
    if (i >= place && i < place + size) into[i] = words[start + i - place]!;
    else into[i] = words[amongRest < start ? amongRest : amongRest + size]!;
  }
  return Math.min(start, place);
}

/** Edits from the hypothesis to text `reference`, where moving a phrase is one edit. The search is greedy. */
export function editsWithShifts(sequences: Sequences, reference: number): number {
  const { symbols } = sequences;
  const length = lengthOf(sequences, 0);
  const referenceLength = lengthOf(sequences, reference);
  if (length === 0 || referenceLength === 0) return length + referenceLength;
  const offset = sequences.bounds[reference]!;
  const beam = new BeamDistance(symbols, offset, referenceLength, length);
  let words = wordMemory.take(length);
  let trial = trialMemory.take(length);
  const partners = partnerMemory.take(referenceLength);
  const wrongWords = wrongWordMemory.take(length);
  const wrongReferences = wrongReferenceMemory.take(referenceLength);
  for (let i = 0; i < length; i++) words[i] = symbols[i]!;

  for (let shifts = 0, trials = 0, same = 0; ; shifts++) {
    const distance = beam.distance(words, same, true);
    // A shift costs an edit itself, so it cannot improve on one.
    if (distance <= 1) return shifts + distance;
    beam.align(words, partners, wrongWords, wrongReferences);
    let best: Shift | undefined;
    for (let start = 0; start < length; start++) {
      const last = Math.min(referenceLength - 1, start + MAX_SHIFT_DISTANCE);
      for (let from = Math.max(0, start - MAX_SHIFT_DISTANCE); from <= last; from++) {
        const longest = Math.min(MAX_SHIFT_LENGTH, length - start, referenceLength - from);
        let isWrongHere = 0;
        let isWrongThere = 0;
        for (let size = 1; size <= longest; size++) {
          if (words[start + size - 1] !== symbols[offset + from + size - 1]) break;
          isWrongHere |= wrongWords[start + size - 1]!;
          isWrongThere |= wrongReferences[from + size - 1]!;
          if (!isWrongHere || !isWrongThere) continue;
          if (partners[from]! >= start && partners[from]! < start + size) continue;
          for (let after = from - 1, tried = -1; after < from + size; after++) {
            const target = after < 0 ? 0 : partners[after]! + 1;
            if (target === tried) continue;
            tried = target;
            // The round that reaches the limit is thrown away, whatever it found.
            if (++trials >= MAX_TRIALS) return shifts + distance;
            const shift = { gain: 0, size, start, target };
            shift.gain = distance - beam.distance(trial, applyShift(words, length, shift, trial), false);
            if (!best || isBetter(shift, best)) best = shift;
          }
        }
      }
    }
    if (!best || best.gain <= 0) return shifts + distance;
    same = applyShift(words, length, best, trial);
    [words, trial] = [trial, words];
  }
}
