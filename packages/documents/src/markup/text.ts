import { type Edit, LITERAL, TEMPLATE_TAG } from "@dabira/core/internal";
import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import { Passage } from "../text/passage.ts";
import { isAscii, type Syntax } from "../text/syntax.ts";
import { type Attribute, type Element, isElement, type Text } from "./tree.ts";

const NAMED: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const reference = (char: string): string => NAMED[char] ?? `&#${char.codePointAt(0)};`;

/** Characters that XML cannot hold, even as references. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it finds
const FORBIDDEN = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

const escaper =
  (special: RegExp) =>
  (text: string): string =>
    text.replace(FORBIDDEN, " ").replace(special, reference);

export const escapeXml = escaper(/[&<>]/g);

export const escapeCdata = (text: string): string => text.replaceAll(">", "]]><![CDATA[>");

/** Blanks out what is not HTML in a file that only has some. */
export const NOT_MARKUP = "\0";

export const ENTITY = /&#?\w{1,32};?/.source;

function decoder(decodeEntity: (entity: string) => string): (match: string) => string {
  return (match) => {
    if (match[0] !== "&") return match.trim() ? LITERAL : " ";
    const text = decodeEntity(match);
    // An entity that the document defines for itself.
    return text === match && match.endsWith(";") ? LITERAL : text;
  };
}

/** The text of an element whose white space counts. */
export const EXACT_TEXT: Syntax = {
  coded: new RegExp(ENTITY, "g"),
  decode: decoder(decodeHTML),
  escape: escapeXml,
};

/** The text and the attributes of one HTML or XML file, in which a run of white space reads as one space. */
export class MarkupText {
  private readonly text: Syntax;
  private readonly attribute: Syntax;

  /** `source` may be a copy of the file with `NOT_MARKUP` in places. */
  constructor(
    private readonly source: string,
    file = source,
  ) {
    const coded = new RegExp(
      `${ENTITY}|${TEMPLATE_TAG}|${NOT_MARKUP}+|[ \\t\\r\\n\\f]{2,}|[\\t\\r\\n\\f]`,
      "g",
    );
    // A page that is all ASCII may be served in any encoding, so it stays ASCII.
    const beyond = isAscii(file) ? "\\x80-\\u{10ffff}" : "";
    this.text = { coded, decode: decoder(decodeHTML), escape: escaper(new RegExp(`[&<>${beyond}]`, "gu")) };
    this.attribute = {
      coded,
      decode: decoder(decodeHTMLAttribute),
      escape: escaper(new RegExp(`[&<>"'${beyond}]`, "gu")),
    };
  }

  begin(): Passage {
    return new Passage(this.source, this.text);
  }

  ofAttribute({ start, end, quote }: Attribute): Passage {
    const passage = new Passage(this.source, this.attribute).add(start, end);
    if (!quote)
      passage.requote = (value) => (/^$|[\s=`]/.test(value) ? `"${value.replaceAll('"', "&quot;")}"` : value);
    return passage;
  }

  ofCdata({ start, end }: Text): Passage {
    return new Passage(this.source, { escape: escapeCdata }).add(start, end);
  }

  /** The text straight inside an element. */
  ofElement({ children }: Element): Passage[] {
    return children.flatMap((node) => {
      if (isElement(node)) return [];
      return node.isCdata ? this.ofCdata(node) : this.begin().add(node.start, node.end);
    });
  }
}

/** Changes the name of an encoding that `pattern` finds as its last group, unless it is UTF-8 already. */
export function toUtf8(pattern: RegExp, text: string, offset = 0): Edit[] {
  const match = pattern.exec(text);
  if (!match || /^utf-?8$/i.test(match[1]!)) return [];
  const end = offset + match.index + match[0].length;
  return [{ start: end - match[1]!.length, end, text: "utf-8" }];
}

export const declareXmlUtf8 = (source: string): Edit[] =>
  toUtf8(/^\ufeff?<\?xml[^>]*?encoding\s*=\s*["']([\w.:-]+)/, source);
