import { DabiraError } from "@dabira/core";
import type { Tree } from "@lezer/common";
import { GFM, type InlineContext, type MarkdownConfig, parser } from "@lezer/markdown";
import { checkNesting, LIMITS } from "../../limits.ts";
import { NOT_MARKUP } from "../../markup/text.ts";

const FOOTNOTE_START = /^ {0,3}\[\^[^\]\s]{1,200}\]:/gm;
const MATH_BLOCK = /^\$\$[ \t]*\n[^$]*\n\$\$/gm;
const INLINE_MATH = /\$\$[^$]{1,2000}\$\$|\$(?!\s)[^$\n]{1,500}(?<!\s)\$(?!\d)/;

/** What site generators and note-taking programs add to Markdown, and that is no prose. */
const VERBATIM = new RegExp(
  [
    INLINE_MATH,
    /\[\^[^\]\s]{1,200}\]/,
    /\[\[[^[\]\n]{1,200}\]\]/,
    /\{\{[^{}]{0,300}\}\}|\{%[^{}]{0,300}%\}|\{[#.][^{}\n]{1,200}\}/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "y",
);

const verbatim: MarkdownConfig = {
  defineNodes: ["Verbatim"],
  parseInline: [
    {
      name: "Verbatim",
      before: "Link",
      parse(context, next, at) {
        if (!"$[{".includes(String.fromCharCode(next))) return -1;
        VERBATIM.lastIndex = at - context.offset;
        const match = VERBATIM.exec(context.text);
        return match ? context.addElement(context.elt("Verbatim", at, at + match[0].length)) : -1;
      },
    },
  ],
};

const marks = new WeakMap<InlineContext, number>();

/** Matching marks takes time by the square of their number, so a paragraph can have only so many. */
const markLimit: MarkdownConfig = {
  parseInline: [
    {
      name: "MarkLimit",
      before: "Escape",
      parse(context, next) {
        if (next > 127 || !"[*_~<".includes(String.fromCharCode(next))) return -1;
        const count = (marks.get(context) ?? 0) + 1;
        marks.set(context, count);
        if (count <= LIMITS.paragraphMarks) return -1;
        const limit = `${LIMITS.paragraphMarks} marks of links, emphasis and tags`;
        throw new DabiraError("LIMIT_EXCEEDED", `a paragraph has more than the limit of ${limit}.`);
      },
    },
  ],
};

const markdown = parser.configure([GFM, verbatim, markLimit]);

const blank = (text: string): string => "\n".repeat(text.length);

/** The parser takes time for each level on each line, so a line of nothing but markers is refused first. */
const TOO_DEEP = new RegExp(`^ *(?:> *|(?:[-+*]|\\d{1,9}[.)]) +){${LIMITS.nesting + 1}}`, "m");

/** Parses the source from `start`. The parser gets a copy with the same offsets, in the Markdown that it knows. */
export function parseMarkdown(source: string, start: number): Tree {
  const copy = (blank(source.slice(0, start)) + source.slice(start))
    .replaceAll("\r\n", " \n")
    .replaceAll("\r", "\n")
    .replace(MATH_BLOCK, blank)
    // The parser would look for a line break from each of these spaces.
    .replace(/(?<=[^ \n]) {200,}/g, (spaces) => "\t".repeat(spaces.length))
    // A footnote holds its blocks as a list item does.
    .replace(FOOTNOTE_START, (label) => `${blank(label.slice(2))}- `);
  if (TOO_DEEP.test(copy)) checkNesting(Infinity);
  try {
    return markdown.parse(copy);
  } catch (error) {
    // Its stack overflows far past the limit.
    if (error instanceof RangeError) checkNesting(Infinity);
    throw error;
  }
}

const HTML_NODES = new Set(["HTMLBlock", "HTMLTag"]);

/** A copy of the source that has only its HTML, if there is any. A tag's reach can span Markdown's blocks. */
export function htmlIn(source: string, tree: Tree): string | undefined {
  let copy = "";
  tree.iterate({
    enter({ name, from, to }) {
      if (HTML_NODES.has(name)) copy += NOT_MARKUP.repeat(from - copy.length) + source.slice(from, to);
    },
  });
  return copy ? copy.padEnd(source.length, NOT_MARKUP) : undefined;
}
