import { hashOf, mix } from "@dabira/rules/internal";

export { hashOf, mix };

/** What `hashOf` gives for a text, from its hash before `output` was added. */
export function extendHash(written: number, output: string): number {
  let hash = written;
  for (let at = 0; at < output.length; at++) hash = mix(hash, output.charCodeAt(at));
  return hash;
}

/** A tail packs the low bytes of the last three characters written. */
export const pushTail = (tail: number, code: number): number => ((tail << 8) | (code & 0xff)) & 0xffffff;

export function extendTail(tail: number, output: string): number {
  let packed = tail;
  for (let at = 0; at < output.length; at++) packed = pushTail(packed, output.charCodeAt(at));
  return packed;
}
