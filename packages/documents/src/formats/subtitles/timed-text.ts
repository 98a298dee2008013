// SRT and WebVTT.
import { broken } from "../../errors.ts";
import { EXACT_TEXT, escapeXml } from "../../markup/text.ts";
import type { Part } from "../../text/part.ts";
import { turnHeader } from "../../text/scripts.ts";
import { oneLine, type Syntax } from "../../text/syntax.ts";
import { linesOf } from "../lines.ts";
import { type CueLine, readCues, textsBetween } from "./cues.ts";

const TIMING = /^\s*[\d:.,]+\s*-->\s*\d/;
/** Two times, with anything but an arrow between them. */
const BAD_TIMING = /^\s*(?:\d+:)?\d+:\d+[.,]\d+[^\p{L}\d]{1,12}(?:\d+:)?\d+:\d+[.,]\d+\s*$/u;
/** Styles, voices and karaoke times, and the `{\an8}` kind that players take from SubStation. */
const TAG = /<\/?[a-z\d][^<>]{0,500}>|\{(?:\\|\w:)[^{}]{0,500}\}/gi;
const LANGUAGE = /^\ufeff?WEBVTT.*(?:(?:\r\n?|\n).+)*?(?:\r\n?|\n)Language: *([\w-]+)/;
const EXAMPLE = "00:00:01,000 --> 00:00:02,000";

/** SRT has no escapes, so what would read as a tag or a timing gets a sign that looks like it. */
const SRT: Syntax = { escape: (text) => oneLine(text).replaceAll("<", "‹").replaceAll(">", "›") };
const VTT: Syntax = { ...EXACT_TEXT, escape: (text) => escapeXml(oneLine(text)) };

const stepOf = (tag: string): number => (/^<\/?[a-z]/i.test(tag) ? (tag[1] === "/" ? -1 : 1) : 0);

export function readSubtitles(source: string, format: "srt" | "vtt"): Part {
  const lines = linesOf(source);
  const isTiming = (at: number): boolean => TIMING.test(lines[at]?.text ?? "");
  const isBlank = (at: number): boolean => !lines[at]?.text.trim();

  /** Only an empty line ends a cue of WebVTT, but people also leave spaces on the line before a note or an id. */
  const endsCue = (at: number): boolean =>
    lines[at]!.text === "" ||
    (isBlank(at) && !isTiming(at - 1) && (isTiming(at + 2) || /^NOTE(?!\S)/.test(lines[at + 1]?.text ?? "")));

  const cueLines: CueLine[] = [];
  let [isInCue, isFirst] = [false, true];
  for (const [at, line] of lines.entries()) {
    if (!isTiming(at) && BAD_TIMING.test(line.text)) {
      throw broken(`the timing on line ${at + 1} must be written as ${EXAMPLE}.`);
    }
    // People leave blank lines inside the cues of SRT.
    isInCue = isTiming(at) || (isInCue && !(format === "vtt" && endsCue(at)));
    const isNumber = /^\s*\d+\s*$/.test(line.text) && isTiming(at + 1);
    const isText = isInCue && !isBlank(at) && !isNumber && !isTiming(at);
    if (isText) cueLines.push({ ...line, texts: textsBetween(source, line, TAG, stepOf), isFirst });
    isFirst = !isText;
  }
  if (source.trim() && !lines[0]!.text.startsWith("WEBVTT") && !lines.some((_, at) => isTiming(at))) {
    throw broken(`it has no cue timing, such as ${EXAMPLE}.`);
  }

  const { passages, reorder } = readCues(source, cueLines, format === "vtt" ? VTT : SRT);
  return {
    source,
    passages,
    revise: (outcome) => [
      ...reorder(outcome),
      ...(outcome.to ? turnHeader(source, LANGUAGE, outcome.to) : []),
    ],
  };
}
