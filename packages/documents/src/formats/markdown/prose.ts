import type { Edit, Range } from "@dabira/core/internal";
import type { SyntaxNode } from "@lezer/common";
import { checkNesting } from "../../limits.ts";
import { countBelow, insertion } from "../../text/part.ts";
import { Passage, type Piece } from "../../text/passage.ts";
import { type Emphasis, repairEmphases, TAGS } from "./emphasis.ts";
import { guardLineStart, MARKDOWN, TITLE } from "./syntax.ts";

const PROSE_BLOCK = /^(?:Paragraph|Task|TableCell|(?:ATX|Setext)Heading\d)$/;
/** The syntax's own pattern reads these, with the text round them. */
const IN_TEXT = /^(?:Escape|Entity|HardBreak|QuoteMark)$/;
/** The text runs on across these. */
const UNSEEN = /Mark$|Marker$|^HTMLTag$|^Comment$/;

const labelKey = (label: string): string => label.trim().replace(/\s+/g, " ").toLowerCase();

/** Finds the prose in a tree of Markdown. */
export class Prose {
  readonly passages: Passage[] = [];
  readonly headings: Passage[] = [];
  /** Each gives the edits that keep one piece of markup working after the conversion. */
  readonly repairs: (() => Edit[])[] = [];
  private readonly keptEnds: number[];
  /** Those of the paragraph that is being read. */
  private emphases: Emphasis[] = [];

  constructor(
    private readonly source: string,
    /** The labels that reference links can use, with their brackets. */
    private readonly labels: ReadonlySet<string>,
    /** What HTML says to leave alone. */
    private readonly kept: readonly Range[],
  ) {
    this.keptEnds = kept.map(({ end }) => end);
  }

  static keyOf(source: string, label: SyntaxNode): string {
    return labelKey(source.slice(label.from + 1, label.to - 1));
  }

  readBlock(node: SyntaxNode, depth = 0): void {
    checkNesting(depth);
    if (node.name === "LinkReference") this.readTitle(node);
    else if (PROSE_BLOCK.test(node.name)) this.readProse(node);
    else for (let child = node.firstChild; child; child = child.nextSibling) this.readBlock(child, depth + 1);
  }

  private readProse(node: SyntaxNode): void {
    const passage = new Passage(this.source, MARKDOWN);
    this.passages.push(passage);
    passage.isTitle = node.name.includes("Heading");
    if (passage.isTitle) this.headings.push(passage);
    const emphases: Emphasis[] = [];
    this.emphases = emphases;
    this.readInline(passage, node, node.from, node.to);
    this.repairs.push(() =>
      repairEmphases(this.source, passage, { start: node.from, end: node.to }, emphases),
    );
    if (node.name !== "Paragraph") return;
    this.repairs.push(() => {
      for (const [at, piece] of passage.pieces.entries()) {
        const before = this.source.slice(passage.pieces[at - 1]?.start ?? node.from, piece.start);
        if (at === 0 ? before === "" : /[\r\n][ \t>]*$/.test(before)) guardLineStart(piece);
      }
      return [];
    });
  }

  private isKept(offset: number): boolean {
    return (this.kept[countBelow(this.keptEnds, offset + 1)]?.start ?? Infinity) <= offset;
  }

  private readText(passage: Passage, start: number, end: number): void {
    if (start >= end) return;
    if (this.isKept(start)) passage.keep(start, end);
    else passage.add(start, end);
  }

  /** Reads the part of a node from `start` to `end`. */
  private readInline(passage: Passage, node: SyntaxNode, start: number, end: number): void {
    checkNesting(passage.depth);
    let done = start;
    for (let child = node.firstChild; child && child.to <= end; child = child.nextSibling) {
      if (child.from < start || IN_TEXT.test(child.name)) continue;
      this.readText(passage, done, child.from);
      done = child.to;
      if (child.name in TAGS) this.readEmphasis(passage, child);
      else if (child.name === "Link" || child.name === "Image") this.readLink(passage, child);
      else if (!UNSEEN.test(child.name)) passage.keep(child.from, child.to);
    }
    this.readText(passage, done, end);
  }

  private readInside(passage: Passage, node: SyntaxNode, start: number, end: number): Piece[] {
    const first = passage.pieces.length;
    passage.depth++;
    this.readInline(passage, node, start, end);
    passage.depth--;
    return passage.pieces.slice(first);
  }

  private readEmphasis(passage: Passage, node: SyntaxNode): void {
    const [open, close] = [node.firstChild!, node.lastChild!].map(({ from, to }) => ({
      start: from,
      end: to,
    }));
    const [start, end] = [open!.end, close!.start];
    // Inside a word, an underscore marks nothing, and neither does a star that touches punctuation.
    const isFragile = (inner: number): boolean =>
      this.source[node.from] === "_" || /[\p{P}\p{S}]/u.test(this.source[inner]!);
    passage.apart ||= isFragile(start);
    const pieces = this.readInside(passage, node, start, end);
    passage.apart ||= isFragile(end - 1);
    this.emphases.push({ tag: TAGS[node.name]!, open: open!, close: close!, pieces });
  }

  private readLink(passage: Passage, node: SyntaxNode): void {
    const [open, close, target] = node.getChildren("LinkMark");
    const [start, end] = [open!.to, close!.from];
    const label = node.getChild("LinkLabel");
    const text = this.source.slice(start, end);
    const isNamedByText = !target && (!label || label.to - label.from === 2);
    const key = isNamedByText || !label ? labelKey(text) : Prose.keyOf(this.source, label);
    if (!target && !this.labels.has(key)) {
      // No link after all, only brackets. The parser does not look labels up.
      this.readText(passage, node.from, start);
      this.readInline(passage, node, start, end);
      this.readText(passage, end, node.to);
      return;
    }
    const own = node.name === "Image" ? new Passage(this.source, MARKDOWN) : passage;
    if (own !== passage) {
      passage.keep(node.from, node.to);
      own.depth = passage.depth;
      this.passages.push(own);
    }
    const pieces = this.readInside(own, node, start, end);
    this.readTitle(node);
    if (!isNamedByText) return;
    const naming = label ? insertion(label.from + 1, text) : insertion(node.to, `[${text}]`);
    this.repairs.push(() => (pieces.some(({ output }) => output !== undefined) ? [naming] : []));
  }

  private readTitle(link: SyntaxNode): void {
    const title = link.getChild("LinkTitle");
    if (!title || this.isKept(title.from)) return;
    this.passages.push(new Passage(this.source, TITLE).add(title.from + 1, title.to - 1));
  }
}
