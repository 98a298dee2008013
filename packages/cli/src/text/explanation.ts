import type { AnalyzedWord } from "dabira";

const HEADER = "line\tcolumn\tsource\ttarget\tconfidence\talternatives";

/** The table of `--explain`, from each block of an input and the words or edits in it. */
export async function* explanation(
  blocks: AsyncIterable<{ text: string; words: readonly (AnalyzedWord & { kind?: string })[] }>,
  hasKinds = false,
): AsyncGenerator<string> {
  yield `${HEADER}${hasKinds ? "\tkind" : ""}\n`;
  let line = 1;
  // Counted from the block's start, so it is negative in a line that began in an earlier block.
  let lineStart = 0;
  for await (const { text, words } of blocks) {
    const starts = Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length).reverse();
    const moveTo = (offset: number): void => {
      for (; starts.length > 0 && starts.at(-1)! <= offset; line++) lineStart = starts.pop()!;
    };
    let rows = "";
    for (const { source, target, confidence, alternatives, kind } of words) {
      moveTo(source.start);
      const others = alternatives.map((other) => `${other.text} ${other.confidence.toFixed(3)}`).join(", ");
      const cells = [
        line,
        source.start - lineStart + 1,
        source.text,
        target.text,
        confidence.toFixed(3),
        others,
      ];
      rows += `${(hasKinds ? [...cells, kind] : cells).join("\t")}\n`;
    }
    yield rows;
    moveTo(text.length);
    lineStart -= text.length;
  }
}
