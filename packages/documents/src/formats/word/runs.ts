import type { Edit, Language, Range } from "@dabira/core/internal";
import { escapeXml } from "../../markup/text.ts";
import { childOf, type Element, setAttribute, valueIn } from "../../markup/tree.ts";
import type { Outcome } from "../../text/part.ts";
import type { Piece } from "../../text/passage.ts";
import { replaceFonts } from "./fonts.ts";
import { Properties } from "./properties.ts";
import { turnRun } from "./run-properties.ts";
import type { Paragraph, Run } from "./story.ts";
import type { Styles } from "./styles.ts";

/** From one letter that is written left to right to the last before Farsi resumes, with the digits that touch them. */
const LEFT_TO_RIGHT =
  /[^\P{L}\p{scx=Arab}](?:[^\p{scx=Arab}]{0,2000}[^\P{L}\p{scx=Arab}])?(?:[-./:=_]?\d){0,40}/gu;

const outputOf = (pieces: readonly Piece[]): string =>
  pieces.map(({ text, output }) => output ?? text).join("");

/** A text cut where it enters or leaves these stretches of its paragraph, in which it starts at `offset`. */
function cutBy(stretches: Range[], text: string, offset: number): { text: string; isInside: boolean }[] {
  const cuts: { text: string; isInside: boolean }[] = [];
  for (let at = 0; at < text.length; ) {
    while (stretches.length > 0 && stretches.at(-1)!.end <= offset + at) stretches.pop();
    const { start = Infinity, end = Infinity } = stretches.at(-1) ?? {};
    const isInside = start <= offset + at;
    cuts.push({ text: text.slice(at, (isInside ? end : start) - offset), isInside });
    at += cuts.at(-1)!.text.length;
  }
  return cuts;
}

/** Gives converted runs the fonts and the direction of their new text. */
export class Runs {
  /** Most runs of a document have one of a few sets of properties. */
  private readonly known = new Map<string, string>();

  constructor(
    private readonly source: string,
    private readonly styles: Styles,
    private readonly outcome: Outcome,
    private readonly edits: Edit[],
  ) {}

  /** The new XML of the properties of a run or a paragraph's mark. With no `to`, only its fonts can change. */
  propertiesOf(old: Element | undefined, paragraph: Paragraph, to: Language | undefined): string {
    const key = `${to} ${paragraph.style} ${old ? this.source.slice(old.start, old.end) : ""}`;
    let xml = this.known.get(key);
    if (xml === undefined) {
      const run = new Properties(this.source, "w:rPr", old);
      const inherited = this.styles.fonts(paragraph.style, valueIn(run.get("w:rStyle"), "w:val"));
      replaceFonts(run, inherited, to ?? this.outcome.from);
      if (to) turnRun(run, to, this.styles.sets("w:rtl"));
      xml = run.toString();
      this.known.set(key, xml);
    }
    return xml;
  }

  revise(paragraph: Paragraph): void {
    const { to } = this.outcome;
    const whole = paragraph.runs.map(({ texts }) => texts.map(({ pieces }) => outputOf(pieces)).join(""));
    const found = to === "fa" ? whole.join("").matchAll(LEFT_TO_RIGHT) : [];
    const stretches = Array.from(found, ({ 0: text, index }) => ({
      start: index,
      end: index + text.length,
    })).reverse();
    let offset = 0;
    for (const [at, run] of paragraph.runs.entries()) {
      const isChanged = run.texts.some(({ pieces }) => pieces.some(({ output }) => output !== undefined));
      // Spaces and punctuation between converted words must turn with them.
      const isTurned = to === "fa" || !/\p{L}/u.test(whole[at]!);
      if (whole[at] === "" ? run.texts.length > 0 && isChanged : isChanged || (to && isTurned)) {
        this.reviseRun(run, paragraph, stretches, offset);
      }
      offset += whole[at]!.length;
      // Farsi words are not hyphenated.
      const hyphens = to === "fa" ? run.element.children.filter(({ name }) => name === "w:softHyphen") : [];
      for (const { start, end } of hyphens) this.edits.push({ start, end, text: "" });
    }
  }

  /** Word lays out all of a right-to-left run that way, so words in Latin letters get runs of their own. */
  private reviseRun({ element, texts }: Run, paragraph: Paragraph, stretches: Range[], offset: number): void {
    const old = childOf(element, "w:rPr");
    const propertiesFor = (isLeftToRight: boolean): string =>
      this.propertiesOf(old, paragraph, isLeftToRight ? undefined : this.outcome.to);
    let current: boolean | undefined;
    let first: boolean | undefined;
    for (const { element: text, pieces } of texts) {
      const output = outputOf(pieces);
      const cuts = cutBy(stretches, output, offset);
      offset += output.length;
      current ??= first ??= cuts[0]?.isInside;
      const isSplit = cuts.some(({ isInside }) => isInside !== current);
      if (isSplit) {
        for (const piece of pieces) piece.written = "";
        for (const cut of cuts) {
          const reopen = `</${text.name}></w:r><w:r>${propertiesFor(cut.isInside)}<${text.name} xml:space="preserve">`;
          pieces[0]!.written += (cut.isInside === current ? "" : reopen) + escapeXml(cut.text);
          current = cut.isInside;
        }
      }
      // Word drops white space at the ends of a text unless told not to.
      const isSpaced =
        isSplit || (/^\s|\s$/.test(output) && pieces.some((piece) => piece.output !== undefined));
      if (isSpaced) this.edits.push(setAttribute(text, "xml:space", "preserve"));
    }
    const { start, end } = old ?? { start: element.inside, end: element.inside };
    this.edits.push({ start, end, text: propertiesFor(first ?? false) });
  }
}
