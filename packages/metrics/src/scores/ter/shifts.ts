import { Scratch } from "../../text/scratch.ts";
import { lengthOf, type Sequences } from "../../text/sequences.ts";
import { type Alignment, BeamDistance } from "./beam.ts";

// The limits of sacreBLEU's search. They change scores, so they are not options.
const MAX_SHIFT_LENGTH = 10;
const MAX_SHIFT_DISTANCE = 50;
const MAX_TRIALS = 1000;

const wordMemory = /* @__PURE__ */ new Scratch();
const trialMemory = /* @__PURE__ */ new Scratch();
const partnerMemory = /* @__PURE__ */ new Scratch();
const wrongWordMemory = /* @__PURE__ */ new Scratch();
const wrongReferenceMemory = /* @__PURE__ */ new Scratch();

/** For each shift of a round: where its phrase starts, how many words it has, and the word that it goes before. */
const shiftList = /* @__PURE__ */ new Int32Array(3 * MAX_TRIALS);

/** Lists the shifts that are worth a trial, and gives their number. It stops at `limit`. */
function listShifts(
  words: Int32Array,
  length: number,
  symbols: Int32Array,
  offset: number,
  referenceLength: number,
  { partners, wrongWords, wrongReferences }: Alignment,
  limit: number,
): number {
  let count = 0;
  for (let start = 0; start < length; start++) {
    const last = Math.min(referenceLength - 1, start + MAX_SHIFT_DISTANCE);
    for (let from = Math.max(0, start - MAX_SHIFT_DISTANCE); from <= last; from++) {
      if (words[start] !== symbols[offset + from]) continue;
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
          shiftList[3 * count] = start;
          shiftList[3 * count + 1] = size;
          shiftList[3 * count + 2] = target;
          if (++count === limit) return count;
        }
      }
    }
  }
  return count;
}

/** Of two listed shifts that save as much, the longer wins, then the earlier, then the one with the earlier target. */
function winsTie(shift: number, rival: number): boolean {
  const lead = (field: number) => shiftList[3 * shift + field]! - shiftList[3 * rival + field]!;
  return (lead(1) || -lead(0) || -lead(2)) > 0;
}

/** Writes the words after a listed shift into `into`, and gives how many at the front stayed where they were. */
function applyShift(words: Int32Array, length: number, shift: number, into: Int32Array): number {
  const start = shiftList[3 * shift]!;
  const size = shiftList[3 * shift + 1]!;
  const target = shiftList[3 * shift + 2]!;
  // A target inside the phrase is read as a place among the words left when the phrase is taken out.
  const place = Math.min(target > start + size ? target - size : target, length - size);
  for (let i = 0; i < length; i++) {
    const amongRest = i < place ? i : i - size;
    if (i >= place && i < place + size) into[i] = words[start + i - place]!;
    else into[i] = words[amongRest < start ? amongRest : amongRest + size]!;
  }
  return Math.min(start, place);
}

/** Edits from text `hypothesis` to text `reference`, where moving a phrase is one edit. The search is greedy. */
export function editsWithShifts(sequences: Sequences, hypothesis: number, reference: number): number {
  const { symbols, bounds } = sequences;
  const length = lengthOf(sequences, hypothesis);
  const referenceLength = lengthOf(sequences, reference);
  if (length === 0 || referenceLength === 0) return length + referenceLength;
  const offset = bounds[reference]!;
  const beam = new BeamDistance(symbols, offset, referenceLength, length);
  const words = wordMemory.take(length);
  const trial = trialMemory.take(length);
  const alignment = {
    partners: partnerMemory.take(referenceLength),
    wrongWords: wrongWordMemory.take(length),
    wrongReferences: wrongReferenceMemory.take(referenceLength),
  };
  words.set(symbols.subarray(bounds[hypothesis], bounds[hypothesis + 1]));
  let distance = beam.distance(words, 0, true);
  let shifts = 0;
  // A shift costs an edit itself, so it cannot improve on one.
  for (let trialsLeft = MAX_TRIALS; distance > 1; shifts++) {
    beam.align(words, alignment);
    const count = listShifts(words, length, symbols, offset, referenceLength, alignment, trialsLeft);
    trialsLeft -= count;
    // The round that reaches the limit is thrown away, whatever it would find.
    if (trialsLeft === 0) break;
    let best = -1;
    let least = distance;
    for (let shift = 0; shift < count; shift++) {
      const left = beam.distance(trial, applyShift(words, length, shift, trial), false);
      if (left > least || (left === least && (best < 0 || !winsTie(shift, best)))) continue;
      best = shift;
      least = left;
    }
    if (best < 0) break;
    distance = beam.distance(trial, applyShift(words, length, best, trial), true);
    words.set(trial.subarray(0, length));
  }
  return shifts + distance;
}
