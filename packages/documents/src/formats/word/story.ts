import { EXACT_TEXT, MarkupText } from "../../markup/text.ts";
import { childOf, descendants, type Element, isElement, valueIn } from "../../markup/tree.ts";
import type { Kept, Reason } from "../../text/part.ts";
import { Passage, type Piece } from "../../text/passage.ts";
import { LETTER } from "../../text/scripts.ts";
import type { Styles } from "./styles.ts";
import { type Neighbour, neighboursIn } from "./tracked.ts";

export interface Run {
  element: Element;
  style: string | undefined;
  /** Its `w:t` or `w:delText` elements, and the pieces of each. */
  texts: { element: Element; pieces: Piece[] }[];
}

export interface Paragraph {
  element: Element;
  style: string | undefined;
  /** Those that are not code. */
  runs: Run[];
  passages: Passage[];
  neighbours: ReadonlyMap<Piece, Neighbour>;
}

/** The attributes that a reader sees or hears: descriptions of pictures, watermarks, tips and the words of list labels. */
const TEXT_ATTRIBUTES = new Map([
  ["wp:docPr", ["descr", "title"]],
  ["v:shape", ["alt"]],
  ["v:textpath", ["string"]],
  ["w:hyperlink", ["w:tooltip"]],
  ["w:listItem", ["w:displayText"]],
  ["w:lvlText", ["w:val"]],
]);

const TEXT_ELEMENTS = new Set(["dc:title", "dc:subject", "dc:description", "cp:keywords"]);
const LINE_ENDS = new Set(["w:br", "w:cr", "w:tab", "w:ptab", "a:br"]);
const OBJECTS = new Set(["w:sym", "w:noBreakHyphen", "w:object", "wp:inline", "m:oMath"]);
const CHANGES = new Set(["w:ins", "w:del", "w:moveFrom", "w:moveTo"]);

/** Field codes, equations and the data of charts. */
const NOT_PROSE = new Set(["w:instrText", "w:delInstrText", "m:t", "c:v"]);

const styleOf = (element: Element, properties: string, name: string): string | undefined =>
  valueIn(childOf(childOf(element, properties), name), "w:val");

/** The proofing language of a run, which has one for right-to-left text and one for the rest. */
function labelOf(run: Element, text: string): string | undefined {
  const language = childOf(childOf(run, "w:rPr"), "w:lang");
  return language && valueIn(language, LETTER.fa.test(text) ? "w:bidi" : "w:val");
}

/** The text of one XML file of a Word document: its body, its footnotes, a header, a diagram. */
export class Story {
  readonly passages: Passage[] = [];
  readonly paragraphs: Paragraph[] = [];
  readonly kept: Kept[] = [];
  /** Its tables and sections, each of which has a direction. */
  readonly frames: Element[] = [];
  private readonly markup: MarkupText;
  private count = 0;
  /** Whether this is the second copy of a text box, which Word writes for its older versions. */
  private isFallback = false;

  constructor(
    readonly source: string,
    root: Element,
    private readonly styles: Styles,
  ) {
    this.markup = new MarkupText(source);
    this.read(root);
  }

  private get place(): string {
    return `paragraph ${Math.max(this.count, 1)}`;
  }

  private keep({ inside, end }: Element, reason: Reason): void {
    if (!this.isFallback) this.kept.push({ start: inside, end, reason, place: this.place });
  }

  private add(passage: Passage): Passage {
    passage.isEcho ||= this.isFallback;
    passage.place = this.place;
    this.passages.push(passage);
    return passage;
  }

  /** Reads an element, and hands what belongs to the paragraph round it to `inline`. */
  private read(element: Element, inline?: (element: Element) => void): void {
    const { name } = element;
    if (name === "w:p" || name === "a:p") {
      this.readParagraph(element);
      return;
    }
    if (name === "w:tbl" || name === "w:sectPr") this.frames.push(element);
    if (NOT_PROSE.has(name)) this.keep(element, name === "c:v" ? "picture" : "code");
    if (TEXT_ELEMENTS.has(name)) for (const passage of this.markup.ofElement(element)) this.add(passage);
    const shown = TEXT_ATTRIBUTES.get(name);
    for (const attribute of shown ? element.attributes : []) {
      if (shown!.includes(attribute.name)) this.add(this.markup.ofAttribute(attribute));
    }
    inline?.(element);
    // Tab stops are `w:tab` too, and tracked changes keep the old properties.
    if (name === "w:rPr" || name === "w:tabs" || name.endsWith("PrChange")) return;
    const wasFallback = this.isFallback;
    this.isFallback ||= name === "mc:Fallback";
    for (const node of element.children) if (isElement(node)) this.read(node, inline);
    this.isFallback = wasFallback;
  }

  private readParagraph(element: Element): void {
    if (!this.isFallback) this.count++;
    const style = styleOf(element, "w:pPr", "w:pStyle");
    if (this.styles.isCode(style)) {
      for (const text of descendants(element)) if (text.name === "w:t") this.keep(text, "code");
      return;
    }
    const runs: Run[] = [];
    const begin = (): Passage => new Passage(this.source, EXACT_TEXT);
    const shown = [this.add(begin())];
    shown[0]!.isTitle = this.styles.isTitle(style);
    // Deleted text is read as the paragraph stood before its tracked changes.
    const former = begin();
    former.isEcho = true;
    const isTracked = /<w:(?:delText|ins|moveFrom|moveTo)\b/.test(
      this.source.slice(element.start, element.end),
    );
    const changesAndPieces: (Element | [Piece, Piece])[] = [];
    let [insertedEnd, movedEnd] = [0, 0];
    let run: Run | undefined;

    const readText = (text: Element): void => {
      const isGone = text.name === "w:delText" || text.start < movedEnd;
      const passage = isGone ? former : shown.at(-1)!;
      if (!run && text.name !== "a:t") {
        this.keep(text, "code");
        passage.keep(text.start, text.end);
        return;
      }
      const first = passage.pieces.length;
      const isShared = isTracked && !isGone && text.start >= insertedEnd;
      passage.label = run && labelOf(run.element, this.source.slice(text.inside, text.end));
      for (const node of text.children) {
        if (isElement(node) || node.isCdata) continue;
        if (!isShared) passage.add(node.start, node.end);
        // Word by word, since each may read otherwise once the changes are rejected.
        for (const { 0: word, index } of isShared ? passage.sourceOf(node).matchAll(/\s+|\S+/g) : []) {
          passage.add(node.start + index, node.start + index + word.length);
        }
      }
      const pieces = passage.pieces.slice(first);
      run?.texts.push({ element: text, pieces });
      for (const piece of isShared ? pieces : []) {
        changesAndPieces.push([piece, former.addContext(piece).pieces.at(-1)!]);
      }
    };

    const inline = (child: Element): void => {
      const { name } = child;
      if (CHANGES.has(name)) changesAndPieces.push(child);
      if (name === "w:r") {
        run = { element: child, style: styleOf(child, "w:rPr", "w:rStyle"), texts: [] };
        if (this.styles.isCode(run.style)) run = undefined;
        else runs.push(run);
      } else if (name === "w:t" || name === "w:delText" || name === "a:t") readText(child);
      else if (name === "w:ins" || name === "w:moveTo") insertedEnd = child.end;
      else if (name === "w:moveFrom") movedEnd = child.end;
      else if (OBJECTS.has(name)) shown.at(-1)!.keep(child.start, child.end);
      else if (LINE_ENDS.has(name)) {
        shown.push(this.add(begin()));
        if (isTracked) former.addContext({ ...child, text: "\n" });
      }
    };
    for (const node of element.children) if (isElement(node)) this.read(node, inline);
    const passages = isTracked ? [...shown, this.add(former)] : shown;
    this.paragraphs.push({
      element,
      style,
      runs,
      passages,
      neighbours: new Map(neighboursIn(changesAndPieces)),
    });
  }
}
