/** Hashes have 30 bits, which every JavaScript engine stores without boxing. The models depend on these functions. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(Math.imul(hash, 0x2c1b3c6d) + value + 1, 0x297a2d39);
  return (mixed ^ (mixed >>> 15)) & 0x3fffffff;
}

/** The hash of a stretch of a text. The stretch may reach past either end. */
export function hashOf(text: string, start = 0, end = text.length): number {
  let hash = 0;
  for (let at = Math.max(start, 0); at < end && at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}
