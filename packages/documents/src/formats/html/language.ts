import type { Edit, Language } from "@dabira/core/internal";
import {
  attributeOf,
  descendants,
  type Element,
  isElement,
  setAttribute,
  valueIn,
} from "../../markup/tree.ts";
import { changesIn } from "../../text/part.ts";
import type { Passage } from "../../text/passage.ts";
import { DIRECTION, isSpacedFigure, languageOfTag } from "../../text/scripts.ts";
import { isCode, languageTagOf } from "./elements.ts";

function isMostlyChanged(passages: readonly Passage[]): boolean {
  let lead = 0;
  for (const passage of passages)
    lead += passage.text.replace(/\P{L}+/gu, "").length * (passage.isChanged ? 1 : -1);
  return lead > 0;
}

/** Makes `lang` and `dir` follow the new script, on the page and on each element with converted text that has them. */
export function turnElements(
  source: string,
  root: Element,
  passages: readonly Passage[],
  to: Language,
): Edit[] {
  const hasChanges = changesIn(passages);
  const isPageTurned = isMostlyChanged(passages);
  const page = descendants(root).find(({ name }) => name === "html" || name === "body");
  const edits: Edit[] = [];

  function keepFigures(element: Element): void {
    const [only, other] = element.children;
    if (attributeOf(element, "dir") || isCode(element)) return;
    if (only && !other && !isElement(only) && isSpacedFigure(source.slice(only.start, only.end))) {
      edits.push(setAttribute(element, "dir", "ltr"));
    }
    for (const node of element.children) if (isElement(node)) keepFigures(node);
  }

  function visit(element: Element, inherited: string, isInsideTurned: boolean): void {
    if (!hasChanges(element)) {
      if (isInsideTurned && inherited === "rtl") keepFigures(element);
      return;
    }
    const tag = languageTagOf(element);
    const language = languageOfTag(tag);
    const isLabelled = language ? language !== to : tag !== undefined && isPageTurned;
    const isLabelDue = isLabelled || (element === page && isPageTurned);
    const isTurned = isLabelDue || isInsideTurned;
    if (isLabelDue) {
      const labels = element.attributes.filter(({ name }) => name === "lang" || name === "xml:lang");
      for (const { name } of labels.length > 0 ? labels : [{ name: "lang" }]) {
        edits.push(setAttribute(element, name, to));
      }
    }
    const own = valueIn(element, "dir")?.toLowerCase();
    let direction = own ?? inherited;
    if ((own ? isTurned : isLabelDue) && direction !== "auto" && direction !== DIRECTION[to]) {
      direction = DIRECTION[to];
      edits.push(setAttribute(element, "dir", direction));
    }
    for (const node of element.children) if (isElement(node)) visit(node, direction, isTurned);
  }
  visit(root, "ltr", isPageTurned);
  return edits;
}
