// XLIFF 1.2 and 2.
import type { Edit, Language } from "@dabira/core/internal";
import { broken } from "../errors.ts";
import { type Role, readInline } from "../markup/inline.ts";
import { declareXmlUtf8, EXACT_TEXT, escapeCdata } from "../markup/text.ts";
import {
  attributeOf,
  type Element,
  isElement,
  isSelfClosing,
  localName,
  parseTree,
  setAttribute,
  valueIn,
} from "../markup/tree.ts";
import { changesIn, insertion, type Kept, type Part, takeConverted } from "../text/part.ts";
import type { Passage } from "../text/passage.ts";
import { languageOfTag, turnTag, turnTagAt } from "../text/scripts.ts";

/** Inline elements that stand for styling in the original, which the text runs on across. */
const STYLING = /^(?:bpt|ept|bx|ex|it|sc|ec|sm|em)$/;
/** Those that hold text. Any other is a placeholder. */
const SPANS = /^(?:g|pc|mrk)$/;
const SYNTAX = { text: EXACT_TEXT, cdata: { escape: escapeCdata } };
const UNITS = /^(?:trans-unit|segment)$/;

/** The attributes that name the two languages: on each `file` in version 1, and on the root in version 2. */
const LANGUAGES = { file: ["source-language", "target-language"], xliff: ["srcLang", "trgLang"] } as const;

interface Unit {
  source: Element;
  target?: Element;
}

const isProtected = (element: Element): boolean =>
  valueIn(element, "translate") === "no" || valueIn(element, "mtype") === "protected";

function roleOf(element: Element): Role {
  if (STYLING.test(localName(element))) return "unseen";
  return SPANS.test(localName(element)) && !isProtected(element) ? "span" : "word";
}

const childNamed = ({ children }: Element, name: string): Element | undefined =>
  children.filter(isElement).find((child) => localName(child) === name);

class Reader {
  readonly passages: Passage[] = [];
  readonly kept: Kept[] = [];
  readonly revisions: ((to: Language | undefined, hasChanges: (element: Element) => boolean) => Edit[])[] =
    [];

  constructor(private readonly xml: string) {}

  /** Reads the units under an element that names their languages. */
  read(scope: Element, [sourceName, targetName]: readonly [string, string]): void {
    const units = this.unitsIn(scope, false);
    const [sourceTag = "", targetTag] = [valueIn(scope, sourceName), valueIn(scope, targetName)];
    const [own, wanted] = [languageOfTag(sourceTag), languageOfTag(targetTag)];
    const missing = units.filter(({ target }) => !target || this.isEmpty(target));

    // From Tajik or Farsi into a third language, only the sources are ours.
    const isSourceOnly = own && targetTag && !wanted;
    const isFilling = own && !isSourceOnly && missing.length > 0;
    for (const unit of units) {
      const { source, target } = unit;
      if (isSourceOnly) this.convert(source);
      else if (isFilling && (!target || this.isEmpty(target))) this.fill(unit);
      else if (target && !(isFilling && wanted && wanted !== own)) this.convert(target);
      for (const { start, end } of target ? [source, target] : [source])
        this.kept.push({ start, end, reason: "original" });
    }

    const name = isSourceOnly ? sourceName : targetName;
    this.revisions.push((to, hasChanges) => {
      const tag = valueIn(scope, name) || sourceTag;
      if (!to || !hasChanges(scope) || languageOfTag(valueIn(scope, name)) === to) return [];
      return [setAttribute(scope, name, languageOfTag(tag) ? turnTag(tag, to) : to)];
    });
  }

  private unitsIn(parent: Element, isKept: boolean): Unit[] {
    return parent.children.filter(isElement).flatMap((element): Unit[] => {
      const isLeft = attributeOf(element, "translate") ? isProtected(element) : isKept;
      if (!UNITS.test(localName(element))) return this.unitsIn(element, isLeft);
      const source = childNamed(element, "source");
      if (isLeft) this.kept.push({ start: element.inside, end: element.end, reason: "marked" });
      return source && !isLeft ? [{ source, target: childNamed(element, "target") }] : [];
    });
  }

  private isEmpty({ children }: Element): boolean {
    return children.every((node) => !isElement(node) && !this.xml.slice(node.start, node.end).trim());
  }

  private passagesOf(holder: Element): Passage[] {
    const passages = readInline(this.xml, holder, SYNTAX, roleOf);
    this.passages.push(...passages);
    return passages;
  }

  private convert(holder: Element): void {
    this.passagesOf(holder);
    const label = attributeOf(holder, "xml:lang");
    if (label) this.revisions.push((to) => (to ? turnTagAt(label.start, label.value, to) : []));
  }

  /** Writes the conversion of a source as its target. */
  private fill({ source, target }: Unit): void {
    const { xml } = this;
    const passages = this.passagesOf(source);
    this.revisions.push((to) => {
      const text = takeConverted(
        xml,
        { start: source.inside, end: xml.lastIndexOf("<", source.end - 1) },
        passages,
      );
      if (!to || text === undefined) return [];
      const name = source.name.replace(/source$/, "target");
      if (!target) {
        const [indent] = /\s*$/.exec(xml.slice(Math.max(0, source.start - 200), source.start))!;
        return [insertion(source.end, `${indent}<${name}>${text}</${name}>`)];
      }
      const start = target.inside - (isSelfClosing(target, xml) ? "/>" : ">").length;
      return [{ start, end: target.end, text: `>${text}</${name}>` }];
    });
  }
}

export function readXliff(source: string): Part {
  const root = parseTree(source, "xml").children.find(isElement);
  if (root ? localName(root) !== "xliff" : source.trim())
    throw broken("it is not XLIFF: it does not open with <xliff>.");
  const reader = new Reader(source);
  if (root && attributeOf(root, "srcLang")) reader.read(root, LANGUAGES.xliff);
  else for (const file of root?.children.filter(isElement) ?? []) reader.read(file, LANGUAGES.file);
  const { passages, kept, revisions } = reader;
  return {
    source,
    passages,
    kept,
    revise({ to }) {
      const hasChanges = changesIn(passages);
      return revisions.flatMap((revise) => revise(to, hasChanges));
    },
    declareUtf8: () => declareXmlUtf8(source),
  };
}
