import { type Aligned, LITERAL } from "@dabira/core/internal";
import { moveCut } from "./alignment.ts";
import { isOnlyRead, type Passage, type Piece } from "./passage.ts";

const IN_WORD = /[\p{L}\p{M}\p{N}\u200c]/u;
const inWord = (unit = ""): boolean => IN_WORD.test(unit);

/** Moves the cuts between pieces to where the markup still works and looks right. */
function settleCuts({ pieces, text: input }: Passage, { text, alignment }: Aligned): void {
  let index = 0;
  for (let at = 1; at < pieces.length; at++) {
    const [before, piece] = [pieces[at - 1]!, pieces[at]!];
    index += before.text.length;
    if (before.kind === "fixed" || piece.kind === "fixed") continue;
    let cut = alignment[index]!;
    // A new space goes outside the markup, and a word that has grown across fragile markup goes inside.
    if (piece.depth < before.depth) {
      if (text[cut - 1] === " " && input[index - 1] !== " ") cut--;
      else if (piece.apart && !inWord(input[index])) while (inWord(text[cut])) cut++;
    } else if (piece.depth > before.depth) {
      if (text[cut] === " " && input[index] !== " ") cut++;
      else if (piece.apart && !inWord(input[index - 1])) while (inWord(text[cut - 1])) cut--;
    }
    moveCut(alignment, index, cut);
  }
}

/** Spells the output of a piece, and escapes only what is new in it. */
function spell(piece: Piece, index: number, passage: Passage, { text, alignment }: Aligned): string {
  const output = piece.output!;
  const escaped = passage.syntax.escape(output);
  if (piece.kind === "coded") {
    const at = output.indexOf(piece.text);
    if (at < 0) return escaped;
    const [head, tail] = [output.slice(0, at), output.slice(at + piece.text.length)];
    return passage.syntax.escape(head) + passage.sourceOf(piece) + passage.syntax.escape(tail);
  }
  if (escaped === output) return output;
  let written = "";
  let fresh = "";
  for (let at = 0; at < piece.text.length; at++) {
    const own = text.slice(alignment[index + at], alignment[index + at + 1]);
    if (own === piece.text[at]) {
      written += passage.syntax.escape(fresh) + own;
      fresh = "";
    } else fresh += own;
  }
  return written + passage.syntax.escape(fresh);
}

/** Text that came out beside a fixed piece has no place there, so the nearest piece of text takes it. */
function rehome(passage: Passage, strays: ReadonlyMap<number, string>): void {
  const { pieces, syntax } = passage;
  const isText = ({ kind }: Piece): boolean => kind === "plain" || kind === "coded";
  for (const [at, stray] of strays) {
    const home = pieces.findLast((piece, index) => index < at && isText(piece)) ?? pieces.find(isText);
    if (!home) continue;
    const [output, written] = [home.output ?? home.text, home.written ?? passage.sourceOf(home)];
    const isAfter = home.start < pieces[at]!.start;
    home.output = isAfter ? output + stray : stray + output;
    home.written = isAfter ? written + syntax.escape(stray) : syntax.escape(stray) + written;
  }
}

/** Shares a passage's converted text among its pieces. */
export function distribute(passage: Passage, aligned: Aligned): void {
  const { text, alignment } = aligned;
  if (text === passage.text) return;
  settleCuts(passage, aligned);
  const strays = new Map<number, string>();
  let index = 0;
  for (const [at, piece] of passage.pieces.entries()) {
    const output = text.slice(alignment[index], alignment[index + piece.text.length]);
    if (isOnlyRead(piece)) piece.reading = output;
    else if (output !== piece.text) {
      if (piece.kind === "fixed") strays.set(at, output.replace(LITERAL, ""));
      else {
        piece.output = output;
        piece.written = spell(piece, index, passage, aligned);
      }
    }
    index += piece.text.length;
  }
  rehome(passage, strays);
}
