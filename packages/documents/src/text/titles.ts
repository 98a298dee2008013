import type { Aligned } from "@dabira/core/internal";
import type { Passage } from "./passage.ts";
import { LETTER } from "./scripts.ts";

/** A number is the first word, unless it only numbers the title, as "2." and "2.1" do. */
const FIRST_LETTER = /^(?:[^\p{L}\p{N}\ufffc]|\p{N}{1,9}[.)]|(?<=\.)\p{N}{1,3}(?= ))*(\p{L})/u;

/** Gives a heading or a cue its capital, if its first word has just been written in Tajik. */
export function capitalizeTitle(passage: Passage, aligned: Aligned): Aligned {
  const start = passage.isTitle && FIRST_LETTER.exec(aligned.text);
  const wasFarsi = start && LETTER.fa.test(FIRST_LETTER.exec(passage.text)?.[1] ?? "");
  if (!wasFarsi || !LETTER.tg.test(start[1]!)) return aligned;
  const text = start[0].slice(0, -1) + start[1]!.toUpperCase() + aligned.text.slice(start[0].length);
  return { text, alignment: aligned.alignment };
}
