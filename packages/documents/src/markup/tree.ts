import type { Edit, Range } from "@dabira/core/internal";
import { Parser } from "htmlparser2";
import { broken } from "../errors.ts";
import { checkNesting } from "../limits.ts";
import { insertion, lineFinder } from "../text/part.ts";

/** The range is that of the value, inside its quotes. */
export interface Attribute extends Range {
  name: string;
  value: string;
  /** Null if the value has no quotes, and undefined if there is no value. */
  quote: string | null | undefined;
}

export interface Element extends Range {
  name: string;
  attributes: Attribute[];
  children: Node[];
  /** Where its start tag ends. */
  inside: number;
}

export interface Text extends Range {
  name?: undefined;
  isCdata?: boolean;
}

export type Node = Element | Text;

/** `xhtml` has XML's syntax, but forgives unmatched tags as e-book readers do. */
export type Dialect = "html" | "xhtml" | "xml";

/** Parses markup into a tree of offsets, under a root with no name. No entity is expanded or fetched. */
export function parseTree(source: string, dialect: Dialect): Element {
  const root: Element = { name: "", attributes: [], children: [], start: 0, inside: 0, end: source.length };
  const open = [root];
  let isCdata = false;
  const parser: Parser = new Parser(
    {
      onopentagname(name) {
        const start = source.lastIndexOf("<", parser.endIndex - 1);
        const element = { name, attributes: [], children: [], start, inside: start, end: start };
        open.at(-1)!.children.push(element);
        checkNesting(open.push(element) - 1);
      },
      onattribute(name, value, quote) {
        if (quote === undefined && dialect !== "html") return;
        const end = parser.endIndex - (quote ? 1 : 0);
        open.at(-1)!.attributes.push({ name, value, quote, start: end - value.length, end });
      },
      onopentag() {
        open.at(-1)!.inside = parser.endIndex + 1;
      },
      onclosetag(name, isImplied) {
        const element = open.pop()!;
        const last = element.children.at(-1)?.end ?? element.inside;
        element.end = isImplied ? last : source.indexOf(">", parser.endIndex) + 1;
        if (dialect === "xml" && isImplied && !isSelfClosing(element, source)) {
          throw broken(`<${name}> on line ${lineFinder(source)(element.start)} is never closed.`);
        }
      },
      oncdatastart() {
        isCdata = true;
      },
      ontext({ length }) {
        const end = Math.min(parser.endIndex + 1, source.length) - (isCdata ? "]]>".length : 0);
        open.at(-1)!.children.push({ start: end - length, end, isCdata });
        isCdata = false;
      },
    },
    { xmlMode: dialect !== "html", decodeEntities: false },
  );
  parser.end(source);
  return root;
}

export const isSelfClosing = (element: Element, source: string): boolean =>
  source[element.inside - 2] === "/";

export const isElement = (node: Node): node is Element => node.name !== undefined;

export const childOf = (parent: Element | undefined, name: string): Element | undefined =>
  parent?.children.find((node): node is Element => node.name === name);

export const attributeOf = (element: Element | undefined, name: string): Attribute | undefined =>
  element?.attributes.find((attribute) => attribute.name === name);

export const valueIn = (element: Element | undefined, name: string): string | undefined =>
  attributeOf(element, name)?.value;

/** The name without its namespace prefix. */
export const localName = ({ name }: { name: string }): string => name.slice(name.indexOf(":") + 1);

/** Every element under `parent`, in order. */
export function descendants(parent: Element, found: Element[] = []): Element[] {
  for (const node of parent.children) {
    if (!isElement(node)) continue;
    found.push(node);
    descendants(node, found);
  }
  return found;
}

/** Sets an attribute to a value that needs no escaping. */
export function setAttribute(element: Element, name: string, value: string): Edit {
  const old = attributeOf(element, name);
  if (old) return { start: old.start, end: old.end, text: old.quote === undefined ? `="${value}"` : value };
  const last = element.attributes.at(-1);
  const at = last ? last.end + (last.quote ? 1 : 0) : element.start + 1 + element.name.length;
  return insertion(at, ` ${name}="${value}"`);
}
