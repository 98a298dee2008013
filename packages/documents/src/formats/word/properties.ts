import { childOf, type Element, isElement, valueIn } from "../../markup/tree.ts";

/** The children of each kind of properties, in the schema's order, as far as the last that is ever set here. */
const ORDER = {
  "w:rPr":
    "ins del moveFrom moveTo rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint " +
    "noProof snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText " +
    "vertAlign rtl cs em lang",
  "w:pPr":
    "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs " +
    "suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN bidi adjustRightInd " +
    "snapToGrid spacing ind contextualSpacing mirrorIndents suppressOverlap jc textDirection textAlignment " +
    "textboxTightWrap outlineLvl divId cnfStyle rPr",
  "w:tblPr": "tblStyle tblpPr tblOverlap bidiVisual",
  "w:sectPr":
    "headerReference footerReference footnotePr endnotePr type pgSz pgMar paperSrc pgBorders lnNumType pgNumType " +
    "cols formProt vAlign noEndnote titlePg textDirection bidi",
};

export type Kind = keyof typeof ORDER;

const RANKS = new Map(
  Object.entries(ORDER).map(([kind, names]) => [
    kind,
    new Map(names.split(" ").map((name, at) => [`w:${name}`, at])),
  ]),
);

export type Attributes = Record<string, string | undefined>;

/** Whether a switch such as `<w:b/>` is there and on. */
export const isOn = (element: Element | undefined): boolean =>
  element !== undefined && !/^(?:0|false|off)$/.test(valueIn(element, "w:val") ?? "");

export const attributesOf = (element: Element | undefined): Attributes =>
  Object.fromEntries(element?.attributes.map(({ name, value }) => [name, value]) ?? []);

/** The properties of a run, paragraph, table or section, to be changed. Word refuses a file with them out of order. */
export class Properties {
  private readonly children: { name: string; xml: string }[];
  private isChanged = false;

  constructor(
    private readonly source: string,
    private readonly kind: Kind,
    /** Missing if there are none yet. */
    readonly element: Element | undefined,
  ) {
    this.children = (element?.children.filter(isElement) ?? []).map(({ name, start, end }) => ({
      name,
      xml: source.slice(start, end),
    }));
  }

  /** A child as it was in the file. */
  get(name: string): Element | undefined {
    return childOf(this.element, name);
  }

  /** Sets a child with no content, unless it is so already. Attributes that are undefined are left out. */
  set(name: string, attributes: Attributes = {}): void {
    const spell = (given: Attributes): string =>
      Object.entries(given)
        .map(([key, value]) => (value === undefined ? "" : ` ${key}="${value.replaceAll('"', "&quot;")}"`))
        .join("");
    const old = this.get(name);
    if (!old || spell(attributesOf(old)) !== spell(attributes))
      this.put(name, `<${name}${spell(attributes)}/>`);
  }

  /** Puts XML in the place of a child. An empty string removes it. */
  put(name: string, xml: string): void {
    const old = this.children.find((child) => child.name === name);
    this.isChanged ||= xml !== (old?.xml ?? "");
    if (old) {
      old.xml = xml;
      return;
    }
    const ranks = RANKS.get(this.kind)!;
    const next = this.children.findIndex((child) => (ranks.get(child.name) ?? Infinity) > ranks.get(name)!);
    this.children.splice(next < 0 ? this.children.length : next, 0, { name, xml });
  }

  toString(): string {
    const { source, element, kind } = this;
    if (!this.isChanged) return element ? source.slice(element.start, element.end) : "";
    const tag = element ? source.slice(element.start, element.inside).replace(/\/>$/, ">") : `<${kind}>`;
    return `${tag}${this.children.map(({ xml }) => xml).join("")}</${kind}>`;
  }
}
