import { applyEdits, type Edit, matchesOf } from "../mapped-text.ts";
import { findSentences } from "./sentences.ts";

/** A sentence's first character that counts, and the first of any speech that it quotes after a colon. Not a list's а). */
const OPENING = /(?:^|: *[«"“–—-])[^\p{L}\p{N}\ufffb\ufffc]{0,200}\p{Ll}(?!\))/gu;

/** A remark in brackets, or a list that trails off, is inside its sentence: об (!) буд, об ва… ва нон. */
const ENDS_REMARK = /\p{L}.{0,2}\((?:[^()]{0,100}(?:…|\.\.\.)|[!?]{1,3})\)$/u;
const ENDS_PAUSE = /(?:…|\.\.\.|[!?][»”"])$/;
/** After a pause or a quotation, these go on with the sentence. A verb of saying does, unless speech follows it. */
const GOES_ON =
  /^ (?:ро|ва|ё|ки|(?:ме)?(?:гуфт|пурсид)(?:ам|ем|анд|а)?у?(?!:|,? ки )|(?:мегӯя|мепурса)н?д(?!:|,? ки ))(?!\p{L})/u;

/** Whether what looks like a sentence's end at `index` is none. */
export function goesOn(line: string, index: number): boolean {
  if (line[index - 1] === "." && line[index - 2] !== ".") return false;
  const before = line.slice(Math.max(0, index - 110), index);
  return ENDS_REMARK.test(before) || (ENDS_PAUSE.test(before) && GOES_ON.test(line.slice(index, index + 16)));
}

/** Gives each sentence of a Tajik line its capital. The length does not change. */
export function capitalizeSentences(line: string): string {
  const edits: Edit[] = [];
  for (const sentence of findSentences(line)) {
    for (const { 0: opening, index } of matchesOf(line.slice(sentence.start, sentence.end), OPENING)) {
      const end = sentence.start + index + opening.length;
      if (index === 0 && sentence.start > 0 && goesOn(line, sentence.start)) continue;
      if (/[а-ӿ]/.test(line[end - 1]!))
        edits.push({ start: end - 1, end, text: line[end - 1]!.toUpperCase() });
    }
  }
  return applyEdits(line, edits);
}
