import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { DabiraError } from "./errors.ts";

const ADVICE = "Name its encoding with --encoding, such as windows-1251 or windows-1256.";

/** Turns bytes into text as the WHATWG Encoding Standard does, where a byte order mark overrules the label. */
export class Decoder {
  private readonly decoder: TextDecoder;
  private line = 1;

  /** `head` is the start of the bytes. `name` is what an error calls them. The text keeps its byte order mark. */
  constructor(
    head: Uint8Array,
    label = "utf-8",
    private readonly name = "it",
    private readonly advice = ADVICE,
  ) {
    try {
      this.decoder = new TextDecoder(getBOMEncoding(head) ?? label, { fatal: true, ignoreBOM: true });
    } catch {
      const known = "utf-8, utf-16le, windows-1251 or windows-1256";
      throw new DabiraError("INVALID_OPTION", `Unknown --encoding "${label}". Try ${known}.`);
    }
  }

  get encoding(): string {
    return this.decoder.encoding;
  }

  /** With `stream`, more bytes follow. */
  decode(bytes?: Uint8Array, stream = false): string {
    try {
      const text = this.decoder.decode(bytes, { stream });
      // Binary files can be valid UTF-8, but text holds no NUL.
      if (!text.includes("\0")) {
        if (stream) this.line += countLineEnds(text);
        return text;
      }
    } catch {}
    // A piece of a stream can start in the middle of a letter.
    const lossy = new TextDecoder(this.encoding).decode(bytes).replace(this.line > 1 ? /^\ufffd+/ : "", "");
    const [sound] = /^[^\0\ufffd]*/.exec(lossy)!;
    const line = this.line + countLineEnds(sound);
    const message = `${this.name} is not ${this.encoding} text, as line ${line} shows. ${this.advice}`;
    throw new DabiraError("INVALID_ENCODING", message);
  }
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}
