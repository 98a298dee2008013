// Most lines need few of the steps, and a pattern that finds nothing still reads the whole line. So one pass
// notes which kinds of character a line has, and a step runs only if the kind that it needs is there.

/** A kind of character, as one bit. */
export type Sign = number;

const kinds: RegExp[] = [];
/** The signs of each UTF-16 unit, with the lowest bit set once they have been worked out. */
const known = new Int32Array(0x10000);
let hasLearnt = false;

/** The sign of the characters that `members` matches. Define it as its module loads; there can be 31. */
export function signOf(members: RegExp): Sign {
  if (kinds.length === 31) throw new RangeError("There is no bit left for another sign.");
  if (hasLearnt) known.fill(0);
  return 1 << kinds.push(members);
}

function learn(unit: number): number {
  const char = String.fromCharCode(unit);
  hasLearnt = true;
  known[unit] = kinds.reduce(
    (signs, members, at) => (char.search(members) < 0 ? signs : signs | (2 << at)),
    1,
  );
  return known[unit]!;
}

export function signsAt(text: string, index: number): number {
  const unit = text.charCodeAt(index);
  return known[unit] || learn(unit);
}

/** The signs of every character in a text. */
export function survey(text: string): number {
  let signs = 0;
  for (let index = 0; index < text.length; index++) signs |= signsAt(text, index);
  return signs;
}

/** Gives a test of the character at an index, which is quicker than the pattern since it asks it once about each. */
export function testAt(members: RegExp): (text: string, index: number) => boolean {
  const answers = new Int8Array(0x10000);
  return (text, index) => {
    if (index < 0 || index >= text.length) return false;
    const unit = text.charCodeAt(index);
    answers[unit] ||= members.test(String.fromCharCode(unit)) ? 1 : -1;
    return answers[unit] === 1;
  };
}

/** Whether a text may have this kind of character. One that was not surveyed may have any. */
export function mayHave({ signs = -1 }: { signs?: number }, sign: Sign): boolean {
  return (signs & sign) !== 0;
}
