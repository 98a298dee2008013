import type { Edit, Language } from "@dabira/core/internal";
import { childOf, descendants, type Element, isSelfClosing, valueIn } from "../../markup/tree.ts";
import { changesIn, type Outcome } from "../../text/part.ts";
import { isSpacedFigure, LETTER } from "../../text/scripts.ts";
import { isParagraphTurned } from "../../text/turned.ts";
import { replaceFonts } from "./fonts.ts";
import { type Kind, Properties } from "./properties.ts";
import { mirrorLooks, setDirection } from "./run-properties.ts";
import { Runs } from "./runs.ts";
import type { Paragraph, Story } from "./story.ts";
import type { Styles } from "./styles.ts";
import type { Revisions } from "./tracked.ts";

const replacing = ({ start, end }: Element, properties: Properties): Edit => ({
  start,
  end,
  text: `${properties}`,
});

/** Changes the properties of a paragraph or a table, which are its first child if it has any. */
function changeProperties(
  source: string,
  parent: Element,
  kind: Kind,
  change: (own: Properties) => void,
): Edit {
  const properties = new Properties(source, kind, childOf(parent, kind));
  change(properties);
  if (properties.element) return replacing(properties.element, properties);
  const { inside, name } = parent;
  return isSelfClosing(parent, source)
    ? { start: inside - 2, end: inside, text: `>${properties}</${name}>` }
    : { start: inside, end: inside, text: `${properties}` };
}

function turnSection(source: string, section: Element, to: Language): Properties {
  const properties = new Properties(source, "w:sectPr", section);
  setDirection(properties, "w:bidi", to);
  return properties;
}

/** The changes to a story's runs, paragraphs, tables and sections that follow from its converted text. */
export function reviseStory(story: Story, styles: Styles, revisions: Revisions, outcome: Outcome): Edit[] {
  const { source, paragraphs, frames, passages } = story;
  const { to, isMostlyTurned } = outcome;
  const edits: Edit[] = [];
  const runs = new Runs(source, styles, outcome, revisions, edits);
  // The Strict kind of file has other names for the sides.
  const isStrict = source.includes("http://purl.oclc.org/ooxml/wordprocessingml/main");
  /** The sections that end in a paragraph's properties, and were turned with those. */
  const turned = new Set<Element>();

  function turnParagraph(paragraph: Paragraph, to: Language): Edit {
    return changeProperties(source, paragraph.element, "w:pPr", (own) => {
      // Word reads alignment and indents from the start of the line, so they turn with it.
      setDirection(own, "w:bidi", to, styles.sets("w:bidi"));
      const [mark, section] = [own.get("w:rPr"), own.get("w:sectPr")];
      // The mark's properties are those of a list's number, and of what is typed next.
      if (mark) own.put("w:rPr", runs.propertiesOf(mark, paragraph, to));
      if (!section || !isMostlyTurned) return;
      own.put("w:sectPr", `${turnSection(source, section, to)}`);
      turned.add(section);
    });
  }

  /** Moves a paragraph that must stay left to right to the side where its neighbours now are. */
  function realign({ element, style }: Paragraph): Edit {
    return changeProperties(source, element, "w:pPr", (own) => {
      const side = valueIn(own.get("w:jc"), "w:val") ?? styles.alignment(style) ?? "left";
      const [near, far] = isStrict ? ["start", "end"] : ["left", "right"];
      if (side !== "center") own.set("w:jc", { "w:val": side === "right" || side === "end" ? near : far });
    });
  }

  for (const paragraph of paragraphs) {
    if (paragraph.element.name !== "w:p") continue;
    const own = paragraph.passages;
    if (own.some((passage) => passage.isChanged)) {
      const isAllLeftToRight = to === "tg" && !own.some(({ output }) => LETTER.fa.test(output));
      const isTurned = to && (isAllLeftToRight || isParagraphTurned(own, to, isMostlyTurned));
      runs.revise(paragraph, isTurned ?? false);
      if (isTurned) edits.push(turnParagraph(paragraph, to));
    } else if (to && isMostlyTurned && !own.some(({ text }) => /\p{L}/u.test(text))) {
      // One with no letters, such as a figure in a table, lines up with its neighbours.
      const isFigure = to === "fa" && own.some(({ text }) => isSpacedFigure(text));
      edits.push(isFigure ? realign(paragraph) : turnParagraph(paragraph, to));
    }
  }
  if (!to || !isMostlyTurned) return edits;

  const hasChanges = changesIn(passages);
  for (const frame of frames) {
    if (frame.name === "w:sectPr") {
      if (!turned.has(frame)) edits.push(replacing(frame, turnSection(source, frame, to)));
    } else if (hasChanges(frame)) {
      edits.push(changeProperties(source, frame, "w:tblPr", (own) => setDirection(own, "w:bidiVisual", to)));
    }
  }
  return edits;
}

/** Makes styles and list labels look in the new script as they did in the old. */
export function reviseStyles(source: string, root: Element, { to }: Outcome, areLabels: boolean): Edit[] {
  const holders = descendants(root).filter(({ name }) =>
    /^w:(?:style|rPrDefault|tblStylePr|lvl)$/.test(name),
  );
  return (to ? holders : []).flatMap((holder) => {
    const run = new Properties(source, "w:rPr", childOf(holder, "w:rPr"));
    if (!run.element) return [];
    mirrorLooks(run, to!);
    // A style's fonts stay for the text that was not converted, and converted runs name their own.
    if (areLabels) replaceFonts(run, {}, to!);
    return replacing(run.element, run);
  });
}
