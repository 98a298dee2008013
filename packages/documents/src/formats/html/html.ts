import type { Edit } from "@dabira/core/internal";
import { declareXmlUtf8, MarkupText, toUtf8 } from "../../markup/text.ts";
import { attributeOf, type Element, isElement, parseTree, valueIn } from "../../markup/tree.ts";
import type { Kept, Part } from "../../text/part.ts";
import type { Passage } from "../../text/passage.ts";
import { isBlock, isText, OBJECTS, type Scope, scopeOf, TOP, UNSEEN } from "./elements.ts";
import { turnElements } from "./language.ts";

/** Its `kept` stretches are in order. */
export type HtmlPart = Part & Required<Pick<Part, "kept" | "revise">>;

function declareMetaUtf8(meta: Element): Edit[] {
  const charset = attributeOf(meta, "charset");
  if (charset) return toUtf8(/([\w.:-]+)/, charset.value, charset.start);
  const content = attributeOf(meta, "content");
  const isType = valueIn(meta, "http-equiv")?.toLowerCase() === "content-type";
  return content && isType ? toUtf8(/charset\s*=\s*["']?([\w.:-]+)/i, content.value, content.start) : [];
}

/** `markup` is the source, or a copy of it in which what is not HTML is `NOT_MARKUP`. */
export function readHtml(source: string, dialect: "html" | "xhtml", markup = source): HtmlPart {
  const root = parseTree(markup, dialect);
  const texts = new MarkupText(markup, source);
  const passages: Passage[] = [];
  const kept: Kept[] = [];
  const metas: Element[] = [];
  let current: Passage | undefined;
  let isInTitle = false;

  function line(depth: number, label?: string): Passage {
    if (!current) {
      current = texts.begin();
      current.isTitle = isInTitle;
      passages.push(current);
    }
    current.depth = depth;
    current.label = label;
    return current;
  }

  function visit(element: Element, outer: Scope, depth: number): void {
    const { name, attributes, children } = element;
    const scope = scopeOf(element, outer);
    if (name === "meta") metas.push(element);
    for (const attribute of scope.kept ? [] : attributes) {
      if (isText(attribute, element)) passages.push(texts.ofAttribute(attribute));
    }
    if (OBJECTS.has(name)) line(depth).keep(element.start, element.end);
    if (isBlock(element)) current = undefined;
    const wasInTitle = isInTitle;
    isInTitle ||= /^(?:h[1-6]|title|caption)$/.test(name);
    for (const node of children) {
      if (isElement(node)) visit(node, scope, depth + 1);
      else if (scope.kept) {
        kept.push({ start: node.start, end: node.end, reason: scope.kept });
        if (!UNSEEN.has(name)) line(depth).keep(node.start, node.end);
      } else if (node.isCdata) passages.push(texts.ofCdata(node));
      else line(depth, scope.label).add(node.start, node.end);
    }
    isInTitle = wasInTitle;
    if (isBlock(element)) current = undefined;
  }
  visit(root, TOP, 0);

  return {
    source,
    passages,
    kept,
    revise: ({ to }) => (to ? turnElements(markup, root, passages, to) : []),
    declareUtf8: () => [...declareXmlUtf8(source), ...metas.flatMap(declareMetaUtf8)],
  };
}
