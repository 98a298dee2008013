import type { Range } from "../mapped-text.ts";
import { OUTLINE, type Syntax } from "./literals.ts";

/** A pattern and its next match. With none left, that starts at the text's end. */
interface Search extends Range {
  pattern: RegExp;
}

function seek(search: Search, text: string, from: number): void {
  search.pattern.lastIndex = from;
  search.start = search.pattern.exec(text)?.index ?? text.length;
  search.end = search.pattern.lastIndex;
}

/**
 * Gives a function that finds what one pattern of all these kinds would. That pattern would be slow to compile and
 * to run, so each kind has its own, and runs only where the text has what it needs.
 */
export function createSyntaxFinder(kinds: readonly Syntax[]): (text: string) => Range[] {
  const compiled = kinds.map(([needs, ...patterns]) => ({
    needs,
    pattern: new RegExp(patterns.join("|"), "gim"),
  }));
  return (text) => {
    const outline = text.match(OUTLINE)?.join(" ") ?? "";
    const searches: Search[] = [];
    for (const { needs, pattern } of compiled)
      if (needs.test(outline)) searches.push({ pattern, start: -1, end: 0 });
    const found: Range[] = [];
    for (let done = 0; ; ) {
      let first: Search | undefined;
      for (const search of searches) {
        if (search.start < done) seek(search, text, done);
        if (search.start < (first?.start ?? text.length)) first = search;
      }
      if (!first) return found;
      found.push({ start: first.start, end: first.end });
      done = first.end;
    }
  };
}
