/**
 * A number with this many decimals, rounded as Python prints it: an exact tie goes to the even digit,
 * where `toFixed` goes up.
 *
 * @example
 * formatScore(0.125, 2); // "0.12"
 */
export function formatScore(value: number, decimals = 2): string {
  // Only odd multiples of this power of two lie exactly between two decimals.
  const isTie = Math.abs(value * 2 ** (decimals + 1)) % 2 === 1;
  const cut = value.toFixed(decimals + 1).replace(/\.?\d$/, "");
  return isTie && /[02468]$/.test(cut) ? cut : value.toFixed(decimals);
}
