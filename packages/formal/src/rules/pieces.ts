import { FARSI_MARKS, type Range, type Reading, ZWNJ } from "@dabira/core/internal";
import type { Choice } from "./choice.ts";
import { isParticiple } from "./context/perfects.ts";
import type { FormalLexicon } from "./lexicon.ts";
import type { EditKind, Parse } from "./parse.ts";
import { KEEP } from "./readings.ts";
import { attach } from "./spelling.ts";
import { isCompound, isNextTo } from "./tokens.ts";

/** A stretch of a segment and its formal text. */
export interface Piece extends Range {
  text: string;
  isWord: boolean;
  /** Missing if it is unchanged, but for half-spaces. */
  kind?: EditKind;
  parse?: Parse;
  confidence: number;
  alternatives: Reading[];
}

const HAS_MARK = new RegExp(`[${FARSI_MARKS}]`);
const LAST_MARK = new RegExp(`[${FARSI_MARKS}]$`);
/** Less likely readings are not worth showing, unless they are other meanings of a listed word. */
const LEAST_CONFIDENCE = 0.005;

/** آنجا and آن‌جا are both standard, so a writer of اون‌جا gets the second. */
const withOwnHalfSpace = (written: string, formal: string): string =>
  /^(?:اون|این)\u200c/.test(written) ? formal.replace(/^(?:آن|این)(?=جا|ها|قدر|طور)/, `$&${ZWNJ}`) : formal;

/** A noun and its light verb stay apart, as in ازدواج کرده, دوست داشتن and ول کن. */
const isLightVerb = (text: string): boolean =>
  /^(?:کن|شو)$/.test(text) || isParticiple(text.replace(/ است$/, "").replace(/(?<=[دت])ن?$/, "ه"));

function toPiece(segment: string, { token, readings }: Choice): Piece {
  const { start, end, isWord } = token;
  const written = segment.slice(start, end);
  // Readings have no vowel marks. An unchanged word keeps its own, and an edited one its last, often the ezafe.
  const textOf = ({ reading }: Choice["readings"][number]): string => {
    if (!HAS_MARK.test(written)) return withOwnHalfSpace(written, reading.text);
    const mark = LAST_MARK.exec(written)?.[0] ?? "";
    // The ezafe's hamza sits on a ه, so it rules out a reading that loses the ه.
    const isRuledOut = mark === "\u0654" && !reading.text.endsWith("ه");
    return reading.label === KEEP || isRuledOut ? written : reading.text + mark;
  };
  const [best, ...others] = readings;
  return {
    start,
    end,
    text: best ? textOf(best) : written,
    isWord,
    kind: best?.reading.kind,
    parse: best?.reading,
    confidence: best?.confidence ?? 1,
    alternatives: others
      .filter(({ reading, confidence }) => confidence >= LEAST_CONFIDENCE || reading.kind === "word")
      .map((other) => ({ text: textOf(other), confidence: other.confidence })),
  };
}

/** A piece for each token. Given a lexicon, the two halves of a compound become one piece. */
export function toPieces(segment: string, choices: readonly Choice[], lexicon?: FormalLexicon): Piece[] {
  const pieces: Piece[] = [];
  for (const choice of choices) {
    const last = pieces.at(-1);
    const piece = toPiece(segment, choice);
    const joins =
      lexicon && last?.isWord && !last.kind && isNextTo(segment, last, piece.start) && piece.parse;
    if (!joins || !isCompound(last.text, piece.parse!, lexicon) || isLightVerb(piece.text)) {
      pieces.push(piece);
      continue;
    }
    const join = (text: string) => attach(last.text, `_${text}`);
    pieces[pieces.length - 1] = {
      ...piece,
      start: last.start,
      text: join(piece.text),
      alternatives: piece.alternatives.map((other) => ({ ...other, text: join(other.text) })),
    };
  }
  return pieces;
}
