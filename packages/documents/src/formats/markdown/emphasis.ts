// Whether a star marks emphasis depends on what touches it, and conversion joins words and drops letters.
import type { Edit, Range } from "@dabira/core/internal";
import { convertedSource, editsOf } from "../../text/part.ts";
import type { Passage, Piece } from "../../text/passage.ts";
import { parseMarkdown } from "./parse.ts";

/** The HTML that says the same as each kind of emphasis. */
export const TAGS: Readonly<Record<string, string>> = {
  Emphasis: "em",
  StrongEmphasis: "strong",
  Strikethrough: "del",
};

export interface Emphasis {
  tag: string;
  open: Range;
  close: Range;
  pieces: Piece[];
}

const removal = (mark: Range): Edit => ({ ...mark, text: "" });

/** Marks that plainly open emphasis, and that plainly close it. Most do, and then the paragraph is not parsed again. */
const PLAIN_MARKS = [/(?<!\S)[*_~]+(?=\p{L})/gu, /(?<![\s*_~\\])[*_~]+(?=$|[\s.,!?:،؛؟])/g];

function countIn(paragraph: string): number {
  let count = 0;
  // A word first, so that the text is a paragraph whatever it starts with.
  parseMarkdown(`a ${paragraph.replace(/[\r\n][\s>]*/g, " ")}`, 0).iterate({
    enter({ name }) {
      if (name in TAGS) count++;
    },
  });
  return count;
}

/** The edits that keep the emphases of a converted paragraph working. They are in the order of their end marks. */
export function repairEmphases(
  source: string,
  passage: Passage,
  paragraph: Range,
  emphases: readonly Emphasis[],
): Edit[] {
  if (emphases.length === 0 || !passage.isChanged) return [];
  const vanished = new Map(
    passage.pieces.flatMap(({ start, end, output }) => (output === "" ? [[start, end]] : [])),
  );

  const edits: Edit[] = [];
  const left: Emphasis[] = [];
  /** The emphases, by where the next thing that is written after them starts. */
  const ending = new Map<number, Emphasis>();
  for (const emphasis of emphases) {
    const { open, close, pieces } = emphasis;
    const before = ending.get(open.start);
    let latest = before;
    // Farsi does not write a short vowel, and marks round nothing would show.
    if (pieces.length > 0 && pieces.every(({ output }) => output === "")) {
      edits.push(removal(open), removal(close));
    } else if (before && passage.sourceOf(before.close) === passage.sourceOf(open)) {
      // Two words have become one.
      edits.push(removal(before.close), removal(open));
      before.close = close;
    } else {
      latest = { ...emphasis };
      left.push(latest);
    }
    let next = close.end;
    while (vanished.has(next)) next = vanished.get(next)!;
    if (latest) ending.set(next, latest);
  }

  const converted = convertedSource(source, paragraph, edits.concat(editsOf(passage)));
  if (PLAIN_MARKS.every((marks) => converted.match(marks)?.length === left.length)) return edits;
  if (countIn(converted) === left.length || countIn(passage.sourceOf(paragraph)) !== emphases.length)
    return edits;
  return edits.concat(
    left.flatMap(({ tag, open, close }) => [
      { ...open, text: `<${tag}>` },
      { ...close, text: `</${tag}>` },
    ]),
  );
}
