import { join } from "node:path";
import { DabiraError, type Language, otherLanguage, toSegment } from "@dabira/core/internal";
import { writeAside } from "@dabira/core/node";
import type { Row } from "@dabira/corpus";
import {
  phrasesOf,
  SEQ2SEQ_FORMAT,
  type Seq2seqManifest,
  Seq2seqVocabulary,
  withMarkers,
} from "@dabira/neural/internal";

const PAIRS_FORMAT = 1;

/** The words of a cell, as the engine would show them to the model. */
const wordsOf = (cell: string, language: Language): string =>
  phrasesOf(toSegment(cell, language).text, language)
    .map(({ text }) => text)
    .join(" ");

/** Writes the tokens that an encoder-decoder trains on. Pairs with an empty or too long side are left out. */
export async function writeTokenPairs(
  folder: string,
  rows: { train: readonly Row[]; dev: readonly Row[] },
  { to, markers, maxLength }: Pick<Seq2seqManifest, "to" | "markers" | "maxLength">,
): Promise<void> {
  const [train, dev] = [rows.train, rows.dev].map((part) =>
    part
      .map((row) => [otherLanguage(to), to].map((language) => wordsOf(row[language]!, language)))
      .filter((pair) => pair.every((words) => words && words.length <= maxLength)),
  ) as [string[][], string[][]];
  if (train.length === 0) {
    throw new DabiraError(
      "INVALID_INPUT",
      `No training row has words on both sides, in up to ${maxLength} characters.`,
    );
  }
  const mark = (words: string): string => (markers ? withMarkers(words) : words);
  const [source, target] = [0, 1].map((side) => {
    const symbols = new Set(train.map((pair) => mark(pair[side]!)).join(""));
    return new Seq2seqVocabulary([...symbols].sort().join(""));
  }) as [Seq2seqVocabulary, Seq2seqVocabulary];
  const tokens = [...train, ...dev].map(([a, b]) =>
    Uint16Array.from([...source.encode(mark(a!)), ...target.encode(mark(b!))]),
  );
  const manifest: Omit<Seq2seqManifest, "files"> = {
    format: SEQ2SEQ_FORMAT,
    to,
    source: source.symbols,
    target: target.symbols,
    markers,
    maxLength: train.reduce((longest, [words]) => Math.max(longest, words!.length), 0),
  };
  const description = { format: PAIRS_FORMAT, sizes: [source.size, target.size], dev: dev.length, manifest };
  await writeAside(
    join(folder, "tokens.u16"),
    Buffer.concat(tokens.map(({ buffer }) => Buffer.from(buffer))),
  );
  await writeAside(join(folder, "pairs.json"), JSON.stringify(description));
}
