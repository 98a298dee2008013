import { broken, naming } from "../../errors.ts";
import { declareXmlUtf8 } from "../../markup/text.ts";
import { type Element, isElement, parseTree } from "../../markup/tree.ts";
import type { Part } from "../../text/part.ts";
import type { Zip } from "../../zip.ts";
import { reviseStory, reviseStyles } from "./revise.ts";
import { Story } from "./story.ts";
import { Styles } from "./styles.ts";
import { Revisions } from "./tracked.ts";

/** The files that hold text or its styles. The body sorts first. */
const BODY = /^word\/document\d*\.xml$/;
const OTHERS =
  /^word\/(?:glossary\/document|(?:diagrams\/(?:data|drawing)|charts\/chart|header|footer|footnotes|endnotes|comments|styles|numbering)\d*)\.xml$|^docProps\/core\.xml$/;

export async function readWord(zip: Zip): Promise<Part[]> {
  const body = zip.paths.find((path) => BODY.test(path));
  if (!body) throw broken("it is a zip but not a Word file: it has no word/document.xml.");
  const files: { path: string; source: string; root: Element }[] = [];
  for (const path of [body, ...zip.paths.filter((path) => OTHERS.test(path))]) {
    await naming(path, async () => {
      const source = await zip.text(path);
      const root = parseTree(source, "xml").children.find(isElement);
      if (!root) throw broken("it is not XML.");
      if (path === body && root.name !== "w:document") {
        throw broken(`it opens with <${root.name}>, not <w:document>. Save it again in Word or LibreOffice.`);
      }
      files.push({ path, source, root });
    });
  }

  const styles = new Styles(files.find(({ root }) => root.name === "w:styles")?.root);
  const revisions = new Revisions(files.map(({ root }) => root));
  return files.map(({ path, source, root }): Part => {
    const file = { path, source, isMarkupUnseen: true, declareUtf8: () => declareXmlUtf8(source) };
    if (root.name === "w:styles") {
      return { ...file, passages: [], revise: (outcome) => reviseStyles(source, root, outcome, false) };
    }
    const story = new Story(source, root, styles);
    const isNumbering = root.name === "w:numbering";
    return {
      ...file,
      passages: story.passages,
      kept: story.kept,
      revise: (outcome) =>
        isNumbering
          ? reviseStyles(source, root, outcome, true)
          : reviseStory(story, styles, revisions, outcome),
    };
  });
}
