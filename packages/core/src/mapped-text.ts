/** A text that remembers where it came from. */
export interface MappedText {
  text: string;
  /** For each index of `text`, and for its end, the index in the original. Absent while they are equal. */
  origin?: Uint32Array;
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

/** Replaces each match of a global pattern, keeping the offsets. A replacement points at its match's start. */
export function rewrite(
  source: MappedText,
  pattern: RegExp,
  replace: (match: RegExpExecArray) => string,
): MappedText {
  const edits: Edit[] = [];
  // Not matchAll, which copies the pattern on each call.
  pattern.lastIndex = 0;
  for (let match = pattern.exec(source.text); match; match = pattern.exec(source.text)) {
    const text = replace(match);
    if (text !== match[0]) edits.push({ start: match.index, end: match.index + match[0].length, text });
  }
  if (edits.length === 0) return source;

  const text = applyEdits(source.text, edits);
  if (edits.every((edit) => edit.text.length === edit.end - edit.start)) return { ...source, text };
  const origin = new Uint32Array(text.length + 1);
  let from = 0;
  let to = 0;
  for (const edit of edits) {
    while (from < edit.start) origin[to++] = originOf(source, from++);
    origin.fill(originOf(source, from), to, to + edit.text.length);
    to += edit.text.length;
    from = edit.end;
  }
  while (to <= text.length) origin[to++] = originOf(source, from++);
  return { text, origin };
}

/** A step that replaces each character that is a key of `map`. */
export function replacer(map: ReadonlyMap<string, string>): (source: MappedText) => MappedText {
  const pattern = new RegExp(`[${[...map.keys()].join("")}]`, "g");
  return (source) => rewrite(source, pattern, ([char]) => map.get(char)!);
}
