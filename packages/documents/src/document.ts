import {
  checkOptions,
  DabiraError,
  DETECTION_WINDOW,
  DOUBT_THRESHOLD,
  describe,
  detectLanguage,
  is,
  LANGUAGE,
  type Language,
  otherLanguage,
} from "@dabira/core/internal";
import { naming } from "./errors.ts";
import { FORMATS } from "./format.ts";
import { openDocument, type ReadOptions } from "./read.ts";
import { type Doubt, Proofreading } from "./review/proofreading.ts";
import { type Convert, convertPassages, type Pace } from "./text/convert.ts";
import { distribute } from "./text/distribute.ts";
import { leaveLabelled } from "./text/labels.ts";
import type { Part } from "./text/part.ts";
import type { Passage } from "./text/passage.ts";
import { placer } from "./text/places.ts";
import { LETTER } from "./text/scripts.ts";
import { capitalizeTitle } from "./text/titles.ts";
import { isMostlyTurned } from "./text/turned.ts";
import { Tally, type Unconverted } from "./text/unconverted.ts";

export interface DocumentOptions extends ReadOptions, Pace {
  convert: Convert;
  /** The language of the text to convert. Default: detected once, from the start of the document's text. */
  from?: Language;
  /** What errors call the document, such as its file's name. */
  name?: string;
  /** Words with less confidence are listed as doubts, if `convert` gives words. Default: 0.9. */
  threshold?: number;
  /** What to write for single occurrences, by the ids of their doubts. */
  corrections?: ReadonlyMap<string, string>;
}

export interface ConvertedDocument<Content> {
  /** A string for a string, and bytes for bytes. */
  content: Content;
  /** Missing if it was not given and the document has no Tajik or Farsi. */
  from: Language | undefined;
  doubts: Doubt[];
  /** How many words were converted. */
  converted: number;
  /** How many words in the source script were left as they were, for each reason. The most come first. */
  unconverted: Unconverted[];
  /** Of Markdown: the new anchor of each heading that changed, by its old one. Links from other files need these. */
  anchors: ReadonlyMap<string, string>;
}

const OPTIONS = {
  format: is.required(is.oneOf(FORMATS)),
  convert: is.required(is.callback),
  from: LANGUAGE,
  name: is.text,
  encoding: is.text,
  columns: is.list("a list of names or numbers"),
  separator: is.suchThat<string>("one character", (value) => /^[^"\r\n]$/.test(value)),
  fields: is.list("a list of names"),
  threshold: is.between(0, 1),
  corrections: is.suchThat("a Map", (value) => value instanceof Map),
  concurrency: is.whole(1),
  onProgress: is.callback,
  signal: is.signal,
};

function check(input: unknown, options: DocumentOptions): void {
  checkOptions(options, OPTIONS);
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new DabiraError(
      "INVALID_INPUT",
      `The document must be a string or a Uint8Array, not ${describe(input)}.`,
    );
  }
}

function detect(passages: readonly Passage[]): Language | undefined {
  let sample = "";
  for (const { text } of passages) {
    if (sample.length > DETECTION_WINDOW) break;
    if ((LETTER.tg.test(text) || LETTER.fa.test(text)) && detectLanguage(text)) sample += `${text}\n`;
  }
  return detectLanguage(sample);
}

function tallyOfGaps(parts: readonly Part[], tally: Tally): Tally {
  for (const part of parts) tally.addGaps(part);
  return tally;
}

/**
 * Converts the text of a document, and keeps all else as it is. If the script changes, so do the document's
 * language and direction.
 *
 * @example
 * const { align } = createTransliterator({ to: "fa" });
 * const { content } = await convertDocument("<b>Китоб</b>ро", { format: "html", convert: (text) => align(text) });
 * // "<b>کتاب</b> را"
 */
export function convertDocument(input: string, options: DocumentOptions): Promise<ConvertedDocument<string>>;
export function convertDocument(
  input: Uint8Array,
  options: DocumentOptions,
): Promise<ConvertedDocument<Uint8Array>>;
export async function convertDocument(
  input: string | Uint8Array,
  options: DocumentOptions,
): Promise<ConvertedDocument<string | Uint8Array>> {
  check(input, options);
  const { name = "The document", threshold = DOUBT_THRESHOLD, corrections = new Map() } = options;
  return naming(name, async () => {
    const { parts, write } = await openDocument(input, options);
    const found = parts.flatMap((part) => part.passages);
    const from = options.from ?? detect(found);
    // What has no letter of the language, such as a figure in a table, is left alone.
    const passages = from ? found.filter(({ text }) => LETTER[from].test(text)) : [];
    let proofreading = corrections.size > 0 ? new Proofreading(passages, corrections) : undefined;
    if (!from) {
      // All its Tajik or Farsi may be in code or markup.
      const tally = tallyOfGaps(parts, new Tally("tg"));
      const { unconverted } = tally.unconverted.length > 0 ? tally : tallyOfGaps(parts, new Tally("fa"));
      return {
        content: await write(undefined),
        from,
        doubts: [],
        converted: 0,
        unconverted,
        anchors: new Map(),
      };
    }

    leaveLabelled(passages, from);
    const tally = new Tally(from);
    const placesIn = placer(parts);
    const isTurned = await convertPassages(passages, { ...options, from }, (passage, answer) => {
      if (answer.words.length > 0) {
        proofreading ??= new Proofreading(passages, corrections);
        proofreading.note(passage, answer, threshold, placesIn(passage));
      }
      distribute(
        passage,
        capitalizeTitle(passage, proofreading?.correct(passage, answer.aligned) ?? answer.aligned),
      );
      tally.addPassage(passage, passage.output, placesIn(passage));
    });
    const isChanged = passages.some((passage) => passage.isChanged);
    const to = isTurned ? otherLanguage(from) : undefined;
    const content = await write(
      isChanged ? { from, to, isMostlyTurned: to !== undefined && isMostlyTurned(found, to) } : undefined,
    );
    const { converted, unconverted } = tallyOfGaps(parts, tally);
    const anchors = parts[0]!.anchors?.() ?? new Map();
    return { content, from, doubts: proofreading?.doubts ?? [], converted, unconverted, anchors };
  });
}
