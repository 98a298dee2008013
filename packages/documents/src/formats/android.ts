// Android's string resources: strings.xml and its kin.
import { LITERAL } from "@dabira/core/internal";
import { broken } from "../errors.ts";
import { type Role, readInline } from "../markup/inline.ts";
import { declareXmlUtf8, ENTITY, EXACT_TEXT, escapeCdata, escapeXml } from "../markup/text.ts";
import { attributeOf, type Element, isElement, localName, parseTree, valueIn } from "../markup/tree.ts";
import { type Kept, lineFinder, type Part } from "../text/part.ts";
import type { Passage } from "../text/passage.ts";
import { turnTagAt } from "../text/scripts.ts";
import type { Syntax } from "../text/syntax.ts";

const LISTS = /^(?:string-array|array|plurals)$/;
const OTHER_RESOURCES =
  /^(?:item|attr|bool|color|declare-styleable|dimen|drawable|eat-comment|fraction|id|integer(?:-array)?|java-symbol|macro|overlayable|public(?:-group)?|skip|style)$/;

/** An escape, white space that reads as one space, or a bare quote, which is not shown. */
const CODED = /\\u[\da-fA-F]{4}|\\[\s\S]|[ \t\r\n]{2,}|[\t\r\n]|"/.source;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t" };

function decode(match: string): string {
  if (match[0] === "&") return EXACT_TEXT.decode!(match);
  if (match[0] !== "\\") return match === '"' ? LITERAL : " ";
  return match.length > 2 ? JSON.parse(`"${match}"`) : (ESCAPES[match[1]!] ?? match[1]!);
}

function syntaxOf(isFormat: boolean, isCdata: boolean): Syntax {
  const escapeMarkup = isCdata ? escapeCdata : escapeXml;
  return {
    coded: new RegExp(isCdata ? CODED : `${CODED}|${ENTITY}`, "g"),
    decode,
    escape(text) {
      const escaped = text.replace(/['"\\]|^[@?]/g, "\\$&").replaceAll("\n", "\\n");
      return escapeMarkup(isFormat ? escaped.replaceAll("%", "%%") : escaped);
    },
  };
}

const SYNTAXES = [false, true].map((isFormat) => ({
  text: syntaxOf(isFormat, false),
  cdata: syntaxOf(isFormat, true),
}));

function notAndroid(source: string, element: Element | undefined): Error {
  const sign = element ? `, as <${element.name}> on line ${lineFinder(source)(element.start)} shows` : "";
  const advice = "For XLIFF, add --format xliff. If every word in it is to be converted, add --format text.";
  return broken(`it is not Android's resources${sign}, and other XML is not a known format. ${advice}`);
}

export function readAndroid(source: string): Part {
  const root = parseTree(source, "xml").children.find(isElement);
  if (root ? root.name !== "resources" : source.trim()) throw notAndroid(source, root);
  const passages: Passage[] = [];
  const kept: Kept[] = [];

  function readString(string: Element): void {
    const inside = source.slice(string.inside, string.end);
    // It names another resource.
    if (/^\s*[@?][\w:+*.]+\//.test(inside)) return;
    const isFormat = valueIn(string, "formatted") !== "false" && /%(?:\d+\$|[sd%])/.test(inside);
    const roleOf = (element: Element): Role => {
      if (localName(element) !== "g") return "span";
      kept.push({ start: element.inside, end: element.end, reason: "marked" });
      return "word";
    };
    passages.push(...readInline(source, string, SYNTAXES[Number(isFormat)]!, roleOf));
  }

  for (const resource of root?.children.filter(isElement) ?? []) {
    const { name, inside, end, children } = resource;
    if (valueIn(resource, "translatable") === "false") kept.push({ start: inside, end, reason: "marked" });
    else if (name === "string" || (name === "item" && valueIn(resource, "type") === "string"))
      readString(resource);
    else if (LISTS.test(name)) for (const item of children.filter(isElement)) readString(item);
    else if (!OTHER_RESOURCES.test(name)) throw notAndroid(source, resource);
  }

  const locale = attributeOf(root, "tools:locale");
  return {
    source,
    passages,
    kept,
    revise: ({ to }) => (to && locale ? turnTagAt(locale.start, locale.value, to) : []),
    declareUtf8: () => declareXmlUtf8(source),
  };
}
