import type { Edit, Language, Range } from "@dabira/core/internal";
import { escapeXml } from "../../markup/text.ts";
import { childOf, type Element, setAttribute, valueIn } from "../../markup/tree.ts";
import type { Outcome } from "../../text/part.ts";
import { outputOf } from "../../text/passage.ts";
import { replaceFonts } from "./fonts.ts";
import { Properties } from "./properties.ts";
import { turnRun } from "./run-properties.ts";
import type { Paragraph, Run } from "./story.ts";
import type { Styles } from "./styles.ts";
import { type Revisions, type Segment, segmentsOf } from "./tracked.ts";

/** From one letter that is written left to right to the last before Farsi resumes, with the digits that touch them. */
const LEFT_TO_RIGHT =
  /[^\P{L}\p{scx=Arab}](?:[^\p{scx=Arab}]{0,2000}[^\P{L}\p{scx=Arab}])?(?:[-./:=_]?\d){0,40}/gu;

/** From one letter of Perso-Arabic to the last before another script resumes. */
const RIGHT_TO_LEFT = /(?=\p{L})\p{scx=Arab}(?:[\P{L}\p{scx=Arab}]{0,2000}(?=[\p{L}\p{M}])\p{scx=Arab})?/gu;

const rangesOf = (text: string, pattern: RegExp): Range[] =>
  Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));

/** The stretches of a converted paragraph that keep their old direction and language, from the last to the first. */
function unturnedIn(text: string, to: Language | undefined, isParagraphTurned: boolean): Range[] {
  if (!to) return [];
  if (to === "tg") return rangesOf(text, RIGHT_TO_LEFT).reverse();
  if (isParagraphTurned) return rangesOf(text, LEFT_TO_RIGHT).reverse();
  const farsi = rangesOf(text, RIGHT_TO_LEFT);
  return [...farsi, { start: text.length }]
    .map(({ start }, at) => ({ start: farsi[at - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => start < end)
    .reverse();
}

interface Cut extends Segment {
  isInside: boolean;
}

/** A text cut where it enters or leaves these stretches of its paragraph, in which it starts at `offset`. */
function cutBy(stretches: Range[], text: string, offset: number): Cut[] {
  const cuts: Cut[] = [];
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
    private readonly revisions: Revisions,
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

  revise(paragraph: Paragraph, isParagraphTurned: boolean): void {
    const { to } = this.outcome;
    const whole = paragraph.runs.map(({ texts }) => texts.map(({ pieces }) => outputOf(pieces)).join(""));
    const stretches = unturnedIn(whole.join(""), to, isParagraphTurned);
    let offset = 0;
    for (const [at, run] of paragraph.runs.entries()) {
      const pieces = run.texts.flatMap((text) => text.pieces);
      const isChanged = pieces.some((piece) => piece.output !== undefined || paragraph.neighbours.has(piece));
      const isLeft = pieces.every(({ kind }) => kind === "foreign");
      // Spaces and punctuation between converted words must turn with them.
      const isTurned = to && whole[at] !== "" && !isLeft && (to === "fa" || !/\p{L}/u.test(whole[at]!));
      if (isChanged || isTurned) this.reviseRun(run, paragraph, stretches, offset);
      offset += whole[at]!.length;
      // Farsi words are not hyphenated.
      const hyphens = to === "fa" ? run.element.children.filter(({ name }) => name === "w:softHyphen") : [];
      for (const { start, end } of hyphens) this.edits.push({ start, end, text: "" });
    }
  }

  /** Word lays out all of a run in one direction, so words in another script get runs of their own. So do revisions. */
  private reviseRun({ element, texts }: Run, paragraph: Paragraph, stretches: Range[], offset: number): void {
    const old = childOf(element, "w:rPr");
    const propertiesFor = (isUnturned: boolean): string =>
      this.propertiesOf(old, paragraph, isUnturned ? undefined : this.outcome.to);
    let current: Cut | undefined;
    let isFirstUnturned: boolean | undefined;
    for (const { element: text, pieces } of texts) {
      const cuts = segmentsOf(pieces, paragraph.neighbours).flatMap((segment): Cut[] => {
        // Deleted text has no place among the stretches.
        if (segment.revision?.name === "w:del") return [{ ...segment, isInside: false }];
        const own = cutBy(stretches, segment.text, offset);
        offset += segment.text.length;
        return own.map((cut) => ({ ...cut, revision: segment.revision }));
      });
      isFirstUnturned ??= cuts[0]?.isInside;
      if (cuts[0]) current ??= { text: "", isInside: isFirstUnturned! };
      const isSplit = cuts.some(({ isInside, revision }) => revision || isInside !== current!.isInside);
      if (isSplit) {
        // The end tags that follow are those of the run as it was.
        if (cuts.at(-1)!.revision) cuts.push({ text: "", isInside: cuts.at(-1)!.isInside });
        for (const piece of pieces) piece.written = "";
        for (const cut of cuts) {
          pieces[0]!.written += this.reopen(current!, cut, text.name, propertiesFor) + escapeXml(cut.text);
          current = cut;
        }
      }
      // Word drops white space at the ends of a text unless told not to.
      const isSpaced =
        isSplit || (/^\s|\s$/.test(outputOf(pieces)) && pieces.some((piece) => piece.output !== undefined));
      if (isSpaced) this.edits.push(setAttribute(text, "xml:space", "preserve"));
    }
    const { start, end } = old ?? { start: element.inside, end: element.inside };
    this.edits.push({ start, end, text: propertiesFor(isFirstUnturned ?? false) });
  }

  /** The tags that end the run of one cut and start that of the next, if they cannot share one. */
  private reopen(last: Cut, next: Cut, name: string, propertiesFor: (isUnturned: boolean) => string): string {
    if (last.isInside === next.isInside && last.revision === next.revision) return "";
    const textIn = ({ revision }: Cut): string => (revision?.name === "w:del" ? "w:delText" : name);
    const close = `</${textIn(last)}></w:r>${last.revision ? `</${last.revision.name}>` : ""}`;
    const open = `${next.revision ? this.revisions.open(next.revision) : ""}<w:r>${propertiesFor(next.isInside)}`;
    return `${close}${open}<${textIn(next)} xml:space="preserve">`;
  }
}
