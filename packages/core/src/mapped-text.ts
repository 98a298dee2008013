import { createOffsets } from "./offsets.ts";
import { mayHave, signOf, survey } from "./signs.ts";

/** A text that remembers where it came from. */
export interface MappedText {
  text: string;
  /** For each index of `text`, and for its end, the index in the original. Absent while they are equal. */
  origin?: Uint32Array;
  /** Set by a caller who has no use for `origin`, which is then not kept. */
  isUnmapped?: boolean;
  /** What `survey` found in it, or more. */
  signs?: number;
}

/** A part of a text, in UTF-16 units, `end` excluded. */
export interface Range {
  start: number;
  end: number;
}

export interface Edit extends Range {
  text: string;
}

export function originOf(mapped: MappedText, index: number): number {
  return mapped.origin ? mapped.origin[index]! : index;
}

/** The inverse of `originOf`, for offsets asked in rising order. */
export function follower(mapped: MappedText): (offset: number) => number {
  let index = 0;
  return (offset) => {
    while (originOf(mapped, index) < offset) index++;
    return index;
  };
}

/** Applies edits that are in order and do not overlap. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** Every match of a global pattern. Not `matchAll`, which copies the pattern on each call. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) matches.push(match);
  return matches;
}

/** Replaces the last character of each match of a global pattern. `replace` with a function is slower. */
export function replaceUnits(text: string, pattern: RegExp, replace: (unit: string) => string): string {
  let result = "";
  let done = 0;
  for (pattern.lastIndex = 0; pattern.test(text); done = pattern.lastIndex) {
    result += text.slice(done, pattern.lastIndex - 1) + replace(text[pattern.lastIndex - 1]!);
  }
  return done === 0 ? text : result + text.slice(done);
}

type Replace = (match: RegExpExecArray) => string;

/** Applies edits that are in order, keeping the offsets. New text points at the start of what it replaces. */
export function editMapped(source: MappedText, edits: readonly Edit[]): MappedText {
  if (edits.length === 0) return source;
  let { signs = -1, isUnmapped, origin } = source;
  let isEven = true;
  for (const edit of edits) {
    signs |= survey(edit.text);
    isEven &&= edit.text.length === edit.end - edit.start;
  }
  const text = applyEdits(source.text, edits);
  if (!isEven && !isUnmapped) origin = originAfter(edits, source, text.length);
  return { text, origin, isUnmapped, signs };
}

/** Replaces each match of a global pattern, keeping the offsets. */
export function rewrite(source: MappedText, pattern: RegExp, replace: Replace): MappedText {
  const edits: Edit[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source.text); match; match = pattern.exec(source.text)) {
    const text = replace(match);
    if (text !== match[0]) edits.push({ start: match.index, end: match.index + match[0].length, text });
  }
  return editMapped(source, edits);
}

function originAfter(edits: readonly Edit[], source: MappedText, length: number): Uint32Array {
  const origin = createOffsets(length + 1);
  let from = 0;
  let to = 0;
  for (const edit of edits) {
    while (from < edit.start) origin[to++] = originOf(source, from++);
    origin.fill(originOf(source, from), to, to + edit.text.length);
    to += edit.text.length;
    from = edit.end;
  }
  while (to <= length) origin[to++] = originOf(source, from++);
  return origin;
}

export type Step = (source: MappedText) => MappedText;

/** A `rewrite` that is skipped for a text with none of the characters `needs`. Every match must hold one. */
export function step(needs: RegExp, pattern: RegExp, replace: Replace): Step {
  const sign = signOf(needs);
  return (source) => (mayHave(source, sign) ? rewrite(source, pattern, replace) : source);
}

/** A step that replaces each character that is a key of `map`. */
export function replacer(map: ReadonlyMap<string, string>): Step {
  const pattern = new RegExp(`[${[...map.keys()].join("")}]`, "g");
  return step(pattern, pattern, ([char]) => map.get(char)!);
}
