import { DabiraError } from "@dabira/core";

const ADVICE = "Name its encoding, such as --encoding utf-16le, windows-1251 or windows-1256.";

function createDecoder(encoding: string): TextDecoder {
  try {
    // The BOM is kept, as every other byte is.
    return new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  } catch {
    throw new DabiraError("INVALID_OPTION", `the encoding "${encoding}" is unknown. ${ADVICE}`);
  }
}

export const isUtf8 = (encoding = "utf-8"): boolean => createDecoder(encoding).encoding === "utf-8";

export function decode(bytes: Uint8Array, encoding = "utf-8", advice = ADVICE): string {
  const decoder = createDecoder(encoding);
  try {
    const text = decoder.decode(bytes);
    // UTF-16 can be valid UTF-8, but text holds no NUL.
    if (!text.includes("\0")) return text;
  } catch {}
  throw new DabiraError("INVALID_ENCODING", `it is not ${encoding} text. ${advice}`);
}

export const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
