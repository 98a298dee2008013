import { toSegment } from "@dabira/core/internal";
import {
  type FormalReading,
  joinLooseParts,
  keyOf,
  type Reader,
  type Token,
  tokenize,
} from "@dabira/formal/internal";

/** A token and its formal text, which is missing where nobody knows it. */
export interface Unit extends Pick<Token, "text" | "isWord"> {
  formal?: string;
}

/** Given a reader, parts that were typed apart are joined, as they are before the model reads them. */
export function tokensOf(line: string, reader?: Reader): Token[] {
  const { text } = toSegment(line, "fa");
  return reader ? joinLooseParts(text, tokenize(text), reader) : tokenize(text);
}

/** A formal line's tokens, each its own formal text. */
export const formalUnits = (line: string, reader?: Reader): Unit[] =>
  tokensOf(line, reader).map(({ text, isWord }) => ({ text, isWord, formal: text }));

/** The reading that gives a unit its formal text, if the rules have one. */
export function readingOf({ text, isWord, formal }: Unit, reader: Reader): FormalReading | undefined {
  if (!isWord || formal === undefined) return undefined;
  return reader.read(text).options.find((reading) => keyOf(reading.text) === keyOf(formal));
}

/** The formal side of labelled units, as units of its own. */
export const formalSide = (units: readonly Unit[]): Unit[] =>
  units.flatMap((unit) => unit.formal?.split(" ").map((text) => ({ ...unit, text, formal: text })) ?? unit);
