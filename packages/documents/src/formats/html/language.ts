import { type Edit, type Language, otherLanguage } from "@dabira/core/internal";
import {
  attributeOf,
  descendants,
  type Element,
  isElement,
  setAttribute,
  valueIn,
} from "../../markup/tree.ts";
import { changesIn, passagesIn } from "../../text/part.ts";
import type { Passage } from "../../text/passage.ts";
import { DIRECTION, isSpacedFigure, LETTER, languageOfTag } from "../../text/scripts.ts";
import { isMostlyTurned, isParagraphTurned } from "../../text/turned.ts";
import { directionIn, turnDeclarations, turnStyleSheet } from "./css.ts";
import { isCode, isPage, languageTagOf } from "./elements.ts";

const PARAGRAPH = /^(?:p|h[1-6]|li|dd|dt|td|th|blockquote|figcaption|caption|div)$/;

const ownDirection = (element: Element): string | undefined =>
  directionIn(valueIn(element, "style") ?? "") ?? valueIn(element, "dir")?.toLowerCase();

function setLanguage(element: Element, to: Language): Edit[] {
  const labels = element.attributes.filter(({ name }) => name === "lang" || name === "xml:lang");
  return (labels.length > 0 ? labels : [{ name: "lang" }]).map(({ name }) => setAttribute(element, name, to));
}

function setDirection(element: Element, to: Language): Edit[] {
  const style = attributeOf(element, "style");
  const isStyled = style && directionIn(style.value);
  return [
    ...(isStyled && !attributeOf(element, "dir") ? [] : [setAttribute(element, "dir", DIRECTION[to])]),
    ...(isStyled ? turnDeclarations(style.value, style.start, to) : []),
  ];
}

/** Makes `lang` and `dir` follow the new script, on the page and on each element with converted text that has them. */
export function turnElements(
  source: string,
  root: Element,
  passages: readonly Passage[],
  to: Language,
): Edit[] {
  const from = otherLanguage(to);
  const [hasChanges, inside] = [changesIn(passages), passagesIn(passages)];
  // The page's own label is for the text that has no other.
  const unlabelled = passages.filter(({ pieces }) => pieces.every(({ kind }) => kind !== "foreign"));
  const isPageTurned = isMostlyTurned(unlabelled, to);
  const elements = descendants(root);
  const page = elements.find(isPage);
  const edits: Edit[] = [];

  const hasOldScript = (element: Element): boolean =>
    !isCode(element) &&
    element.children.some((node) =>
      isElement(node)
        ? !PARAGRAPH.test(node.name) && hasOldScript(node)
        : LETTER[from].test(source.slice(node.start, node.end)),
    );

  /** Keeps what did not change from following the direction that is new round it. */
  function hold(element: Element): void {
    const [only, other] = element.children;
    if (ownDirection(element) || isCode(element) || element.name === "svg") return;
    const isFigure = only && !other && !isElement(only) && isSpacedFigure(source.slice(only.start, only.end));
    if ((isFigure && to === "fa") || (page && PARAGRAPH.test(element.name) && hasOldScript(element))) {
      edits.push(setAttribute(element, "dir", DIRECTION[from]));
    } else for (const node of element.children) if (isElement(node)) hold(node);
  }

  function isLabelDue(element: Element, isInsideTurned: boolean): boolean {
    const tag = languageTagOf(element);
    if (element === page) return isPageTurned;
    if (languageOfTag(tag)) return languageOfTag(tag) !== to;
    if (tag !== undefined && isPageTurned) return isParagraphTurned(inside(element), to, true);
    // In a page that stays as it was, a converted paragraph has to say what it is.
    const isAlone =
      page !== undefined && !isInsideTurned && PARAGRAPH.test(element.name) && element.name !== "div";
    return isAlone && isParagraphTurned(inside(element), to, false);
  }

  function visit(element: Element, inherited: string, isInsideTurned: boolean, isDrawn: boolean): void {
    if (!hasChanges(element)) {
      if (isInsideTurned && inherited === DIRECTION[to]) hold(element);
      return;
    }
    const isDue = isLabelDue(element, isInsideTurned);
    const isTurned = isDue || isInsideTurned;
    if (isDue) edits.push(...setLanguage(element, to));
    // In SVG, a new direction would move text to the other side of its anchor.
    const isPicture = isDrawn || element.name === "svg";
    const own = ownDirection(element);
    let direction = own ?? inherited;
    if (!isPicture && (own ? isTurned : isDue) && direction !== "auto" && direction !== DIRECTION[to]) {
      direction = DIRECTION[to];
      edits.push(...setDirection(element, to));
    }
    for (const node of element.children) if (isElement(node)) visit(node, direction, isTurned, isPicture);
  }
  visit(root, "ltr", isPageTurned, false);

  const sheets = isPageTurned
    ? elements.flatMap(({ name, children }) => (name === "style" ? children : []))
    : [];
  return edits.concat(
    sheets.flatMap(({ start, end }) => turnStyleSheet(source.slice(start, end), start, to)),
  );
}
