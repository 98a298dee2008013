/** Few enough to be the arguments of one call. */
const CHUNK = 4096;

/** Builds a text from character codes, which is quicker than adding up its words. */
export class Output {
  length = 0;
  /** The last code that was put. */
  last = 0;
  private text = "";
  private readonly codes: number[] = [];
  private count = 0;

  put(code: number): void {
    if (this.count >= CHUNK) this.flush();
    this.codes[this.count++] = code;
    this.last = code;
    this.length++;
  }

  /** Puts a stretch of codes, which is no longer than a word. */
  putAll(units: Uint16Array, start: number, end: number): void {
    if (this.count >= CHUNK) this.flush();
    const { codes } = this;
    let { count, last } = this;
    for (let at = start; at < end; at++) codes[count++] = last = units[at]!;
    this.count = count;
    this.last = last;
    this.length += end - start;
  }

  putText(text: string): void {
    for (let at = 0; at < text.length; at++) this.put(text.charCodeAt(at));
  }

  /** Gives the text, and starts again. */
  take(): string {
    this.flush();
    const { text } = this;
    this.text = "";
    this.length = this.last = 0;
    return text;
  }

  private flush(): void {
    this.text += String.fromCharCode.apply(null, this.codes.slice(0, this.count));
    this.count = 0;
  }
}
