/** A model stores a small number as one character, from ( to [, so that a string holds it with no escape. */
export const BASE = 52;
export const DIGIT_ZERO = 40;

export const toDigits = (numbers: ArrayLike<number>): string =>
  new TextDecoder().decode(Uint8Array.from(numbers, (number) => DIGIT_ZERO + number));

/** The characters' codes. Taking `DIGIT_ZERO` off each would slow the start. */
export const codesOf = (digits: string): Uint8Array => new TextEncoder().encode(digits);
