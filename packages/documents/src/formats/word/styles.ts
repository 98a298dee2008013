import { childOf, descendants, type Element, valueIn } from "../../markup/tree.ts";
import { type Attributes, attributesOf, isOn } from "./properties.ts";

/** The styles for code of Word, LibreOffice and Pandoc. LibreOffice's Preformatted Text is that of any plain file. */
const CODE_STYLE = /\b(?:code|verbatim|source text)\b|^html (?:keyboard|preformatted|sample|typewriter)/i;

const fontsOf = (parent: Element | undefined): Attributes =>
  attributesOf(childOf(childOf(parent, "w:rPr"), "w:rFonts"));

/** What the styles of a Word file hand down to its paragraphs and runs. */
export class Styles {
  private readonly byId = new Map<string | undefined, Element>();
  private readonly defaultFonts: Attributes;
  private readonly rightToLeft: Set<string>;

  /** `root` is missing if the file has no styles. */
  constructor(root: Element | undefined) {
    const elements = root ? descendants(root) : [];
    for (const style of elements.filter(({ name }) => name === "w:style")) {
      this.byId.set(valueIn(style, "w:styleId"), style);
      const isDefault = /^(?:1|true|on)$/.test(valueIn(style, "w:default") ?? "");
      if (isDefault && valueIn(style, "w:type") === "paragraph") this.byId.set(undefined, style);
    }
    this.defaultFonts = fontsOf(elements.find(({ name }) => name === "w:rPrDefault"));
    this.rightToLeft = new Set(
      elements
        .filter((element) => /^w:(?:bidi|rtl)/.test(element.name) && isOn(element))
        .map(({ name }) => name),
    );
  }

  /** Whether any style turns on this switch, which means right to left. */
  sets(name: string): boolean {
    return this.rightToLeft.has(name);
  }

  isCode(id: string | undefined): boolean {
    return CODE_STYLE.test(this.nameOf(id));
  }

  isTitle(id: string | undefined): boolean {
    return /^(?:heading ?\d|(?:sub)?title)$/i.test(this.nameOf(id));
  }

  private nameOf(id: string | undefined): string {
    return id === undefined ? "" : (valueIn(childOf(this.byId.get(id), "w:name"), "w:val") ?? id);
  }

  /** The fonts of a run with these styles and none of its own. */
  fonts(paragraphStyle: string | undefined, runStyle: string | undefined): Attributes {
    const styles = [...this.lineage(paragraphStyle), ...(runStyle ? this.lineage(runStyle) : [])];
    return Object.assign({ ...this.defaultFonts }, ...styles.map(fontsOf));
  }

  alignment(paragraphStyle: string | undefined): string | undefined {
    const sides = this.lineage(paragraphStyle).map((style) =>
      valueIn(childOf(childOf(style, "w:pPr"), "w:jc"), "w:val"),
    );
    return sides.findLast((side) => side !== undefined);
  }

  /** A style after those that it is based on. */
  private lineage(id: string | undefined): Element[] {
    const styles = new Set<Element>();
    let style = this.byId.get(id);
    while (style && !styles.has(style)) {
      styles.add(style);
      style = this.byId.get(valueIn(childOf(style, "w:basedOn"), "w:val") ?? "");
    }
    return [...styles].reverse();
  }
}
