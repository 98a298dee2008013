import { type Edit, LITERAL, type Range } from "@dabira/core/internal";
import type { Syntax } from "./syntax.ts";

/** A stretch of a file's source, and the text that it stands for. */
export interface Piece extends Range {
  text: string;
  /**
   * `plain` is spelled as it reads, and `coded` is not. `fixed` never changes. `context` belongs to another passage and
   * `foreign` to another language, so these are only read.
   */
  kind: "plain" | "coded" | "fixed" | "context" | "foreign";
  /** How much inline markup is round it. */
  depth: number;
  /** The markup before it stops working if the words on its two sides become one. */
  apart: boolean;
  /** Its text after conversion, if that differs. */
  output?: string;
  /** The source to write for `output`. */
  written?: string;
  /** Of a piece that is only read: what it became, which is not written. */
  reading?: string;
  /** The tag of the language that its markup says it is in. */
  label?: string;
}

export const isOnlyRead = ({ kind }: Piece): boolean => kind === "context" || kind === "foreign";

export const outputOf = (pieces: readonly Piece[]): string =>
  pieces.map(({ text, output }) => output ?? text).join("");

/** Text that is read as one, such as a paragraph. The markup inside it lies between its pieces. */
export class Passage {
  readonly pieces: Piece[] = [];
  text = "";
  /** The `depth`, `apart` and `label` of the next piece. */
  depth = 0;
  apart = false;
  label?: string;
  /** Where a reader finds it. Default: its line. */
  place?: string;
  /** It repeats an earlier passage, so it is not listed for review. */
  isEcho = false;
  /** It is a heading or a cue, so in Tajik it starts with a capital, even as one word. */
  isTitle = false;
  /** Gives the whole of a changed passage the quotes that it now needs. */
  requote?: (written: string) => string;

  constructor(
    private readonly source: string,
    readonly syntax: Syntax,
  ) {}

  /** Adds a stretch of source that holds text. */
  add(start: number, end: number): this {
    const { coded, decode } = this.syntax;
    const raw = this.source.slice(start, end);
    let done = 0;
    // Not matchAll, which copies the pattern on each call.
    for (let match = coded?.exec(raw); match; match = coded!.exec(raw)) {
      const text = decode!(match[0]);
      if (text === match[0] && text !== LITERAL) continue;
      this.addPlain(start + done, raw.slice(done, match.index));
      done = match.index + match[0].length;
      this.addCoded(start + match.index, start + done, text);
    }
    this.addPlain(start + done, raw.slice(done));
    return this;
  }

  /** Adds a stretch of source that stands for `text`. */
  addCoded(start: number, end: number, text: string): this {
    return this.push(start, end, text, text === LITERAL ? "fixed" : "coded");
  }

  /** Adds something that takes the place of a word and is left alone, such as code or a picture. */
  keep(start: number, end: number): this {
    return this.push(start, end, LITERAL, "fixed");
  }

  /** Adds a piece of another passage, for the sake of the words beside it. */
  addContext({ start, end, text }: Edit): this {
    return this.push(start, end, text, "context");
  }

  private addPlain(start: number, text: string): void {
    if (text) this.push(start, start + text.length, text, "plain");
  }

  private push(start: number, end: number, text: string, kind: Piece["kind"]): this {
    const { depth, apart, label } = this;
    this.pieces.push({ start, end, text, kind, depth, apart, output: undefined, written: undefined, label });
    this.text += text;
    this.apart = false;
    return this;
  }

  sourceOf({ start, end }: Range): string {
    return this.source.slice(start, end);
  }

  /** Its text after conversion. */
  get output(): string {
    return outputOf(this.pieces);
  }

  get isChanged(): boolean {
    return this.pieces.some((piece) => piece.output !== undefined);
  }
}
