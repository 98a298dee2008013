import type { Edit, Language } from "@dabira/core/internal";
import { broken } from "../errors.ts";
import { EXACT_TEXT, escapeXml } from "../markup/text.ts";
import type { Part } from "../text/part.ts";
import { Passage } from "../text/passage.ts";
import { languageOfTag } from "../text/scripts.ts";
import type { Syntax } from "../text/syntax.ts";
import { type Line, linesOf } from "./lines.ts";

const TIMING = /^\s*[\d:.,]+\s*-->\s*\d/;
/** Styles, voices and karaoke times, and the `{\an8}` kind that players take from SubStation. */
const TAG = /<\/?[a-z\d][^<>]{0,500}>|\{(?:\\|\w:)[^{}]{0,500}\}/gi;
/** A dash or a voice opens another speaker's line. Any other line carries on the one above. */
const NEW_SPEAKER = /^(?:<[^<>]*>|\{[^{}]*\}|[\s\u200e\u200f\u202a-\u202e])*(?:[-–—]|<v[ .])/;

const oneLine = (text: string): string => text.replace(/[\r\n]/g, " ");

/** SRT has no escapes, so what would read as a tag or a timing gets a sign that looks like it. */
const SRT: Syntax = { escape: (text) => oneLine(text).replaceAll("<", "‹").replaceAll(">", "›") };
const VTT: Syntax = { ...EXACT_TEXT, escape: (text) => escapeXml(oneLine(text)) };

function addLine(passage: Passage, { start, end, text }: Line): void {
  let done = start;
  for (const { 0: tag, index } of text.matchAll(TAG)) {
    passage.add(done, start + index);
    if (/^<\/?[a-z]/i.test(tag)) passage.depth += tag[1] === "/" ? -1 : 1;
    done = start + index + tag.length;
  }
  passage.add(done, end);
}

function turnHeader(source: string, to: Language): Edit[] {
  const match = /^(\ufeff?WEBVTT.*(?:\r?\n.+)*?\r?\nLanguage: *)([\w-]+)/.exec(source);
  if (!match || (languageOfTag(match[2]) ?? to) === to) return [];
  return [{ start: match[1]!.length, end: match[0].length, text: to }];
}

export function readSubtitles(source: string, format: "srt" | "vtt"): Part {
  const lines = linesOf(source);
  const isTiming = (at: number): boolean => TIMING.test(lines[at]?.text ?? "");
  if (source.trim() && !lines[0]!.text.startsWith("WEBVTT") && !lines.some((_, at) => isTiming(at))) {
    throw broken("it has no cue timing, such as 00:00:01,000 --> 00:00:02,000.");
  }
  const passages: Passage[] = [];
  let isInCue = false;
  let above: Line | undefined;
  for (const [at, line] of lines.entries()) {
    const isBlank = !line.text.trim();
    // A blank line ends a cue of WebVTT. People leave them inside those of SRT.
    isInCue = isTiming(at) || (isInCue && !(isBlank && format === "vtt"));
    const isNumber = /^\s*\d+\s*$/.test(line.text) && isTiming(at + 1);
    if (!isInCue || isBlank || isNumber || isTiming(at)) {
      above = undefined;
      continue;
    }
    if (above && !NEW_SPEAKER.test(line.text)) passages.at(-1)!.addCoded(above.end, line.start, " ");
    else passages.push(new Passage(source, format === "vtt" ? VTT : SRT));
    addLine(passages.at(-1)!, line);
    above = line;
  }
  return { source, passages, revise: ({ to }) => (to ? turnHeader(source, to) : []) };
}
