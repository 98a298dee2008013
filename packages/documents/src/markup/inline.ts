import { Passage } from "../text/passage.ts";
import type { Syntax } from "../text/syntax.ts";
import { type Element, isElement } from "./tree.ts";

/** A `span` holds text, a `word` stands for one and is left alone, and the text runs on across what is `unseen`. */
export type Role = "span" | "word" | "unseen";

/** The passages of an element that holds one message: its own, and one for each CDATA section in it. */
export function readInline(
  source: string,
  holder: Element,
  syntax: { text: Syntax; cdata: Syntax },
  roleOf: (element: Element) => Role,
): Passage[] {
  const passage = new Passage(source, syntax.text);
  const passages = [passage];
  function visit({ children }: Element, depth: number): void {
    for (const node of children) {
      passage.depth = depth;
      if (isElement(node)) {
        const role = roleOf(node);
        if (role === "span") visit(node, depth + 1);
        else if (role === "word") passage.keep(node.start, node.end);
      } else if (node.isCdata) passages.push(new Passage(source, syntax.cdata).add(node.start, node.end));
      else passage.add(node.start, node.end);
    }
  }
  visit(holder, 0);
  return passages;
}
