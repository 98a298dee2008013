// A document is gone through twice: once to take its text out, and once to put the proofread text in.
import { type Aligned, editConversion } from "@dabira/core/internal";
import { type Convert, convertDocument, formatOf, LIMITS } from "@dabira/documents";
import { sameEnds, sliceAligned } from "@dabira/documents/internal";
import { Problem } from "../state/problem.ts";
import { unchanged } from "../state/reading.ts";
import type { DocumentSource, Tasks } from "./messages.ts";

/** The page draws every word. This is more than the Shahnameh has. */
const MOST_CHARACTERS = 5_000_000;

async function convertWith({ file, encoding, from }: DocumentSource, convert: Convert) {
  const format = formatOf(file.name);
  if (!format) throw new Problem("unknownFormat");
  if (file.size > LIMITS.zipBytes) throw new Problem("tooLarge");
  return convertDocument(new Uint8Array(await file.arrayBuffer()), { format, encoding, from, convert });
}

export const readDocument: Tasks["readDocument"] = async (source) => {
  let text = "";
  const { from } = await convertWith(source, (lines) => {
    text += `${lines}\n`;
    if (text.length > MOST_CHARACTERS) throw new Problem("tooLarge");
    return unchanged(lines);
  });
  if (!from || !text) throw new Problem("noText");
  return { text, from };
};

export const writeDocument: Tasks["writeDocument"] = async (source, text, { edits, ...converted }) => {
  const smallest = edits.map((edit) =>
    sameEnds(converted.text.slice(edit.start, edit.end), edit.text, edit.start),
  );
  const corrected = editConversion(converted, smallest) as Aligned;
  let start = 0;
  const { content } = await convertWith(source, (lines) => {
    if (!text.startsWith(lines, start)) throw new Problem("lostFile");
    const answer = sliceAligned(corrected, start, start + lines.length);
    start += lines.length + 1;
    return answer;
  });
  return content as Uint8Array<ArrayBuffer>;
};
