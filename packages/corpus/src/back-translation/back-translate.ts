import { statSync } from "node:fs";
import { checkOptions, checkText, DabiraError, describe, is } from "@dabira/core/internal";
import { openJournal } from "@dabira/core/node";

/** Gives a translation for each text, in order. An empty or missing one leaves that text for another run. */
export type Translator = (
  texts: readonly string[],
  languages: { from: string; to: string },
) => Promise<readonly (string | undefined)[]>;

export interface BackTranslateOptions {
  translate: Translator;
  /** The language to pass through, as the translator names it. Default: `"en"`. */
  pivot?: string;
  /** A file that keeps each translation as it comes. What it holds is not asked for again. */
  journal?: string;
  /** The most texts in one call of the translator. Default: 32. */
  batchSize?: number;
  /** Called for each sentence that gets no row, since a translation of it came back empty. */
  onSkip?: (sentence: string) => void;
}

export type RegisterPair = Record<"colloquial" | "formal" | "pivot", string>;

/** One call's translations, each after its source. */
interface Entry {
  from: string;
  to: string;
  pairs: [string, string][];
}

/** In bytes. A journal is read as one string. */
const LARGEST_JOURNAL = 500e6;

const isEntry = (value: unknown): value is Entry => {
  const { from, to, pairs } = value as Entry;
  const isPair = (pair: unknown) =>
    Array.isArray(pair) && typeof pair[0] === "string" && typeof pair[1] === "string";
  return typeof from === "string" && typeof to === "string" && Array.isArray(pairs) && pairs.every(isPair);
};

const OPTIONS = {
  translate: is.required(is.callback),
  pivot: is.suchThat(
    "a language other than Farsi",
    (value) => typeof value === "string" && !["", "fa"].includes(value.trim()),
  ),
  journal: is.text,
  batchSize: is.whole(1),
  onSkip: is.callback,
};

/**
 * Pairs colloquial sentences with formal ones, as HarfoSokhan was built: a translator takes each into a pivot
 * language and back, and writes the formal language on the way back. Blank sentences are left out.
 * If the translator throws, every row that is finished is still given, and then its error is thrown.
 *
 * @example
 * await writePairs("pairs.tsv", backTranslate(readLines("chat.txt"), { translate, journal: "chat.jsonl" }));
 */
export async function* backTranslate(
  batches: AsyncIterable<readonly string[]> | Iterable<readonly string[]>,
  options: BackTranslateOptions,
): AsyncGenerator<RegisterPair[]> {
  checkOptions(options, OPTIONS);
  const { translate, pivot = "en", batchSize = 32, onSkip } = options;
  const header = { format: "dabira translations", version: 1 };
  const journal = options.journal === undefined ? undefined : openJournal(options.journal, header, isEntry);
  let failure: { error: unknown } | undefined;

  function openLeg(from: string, to: string) {
    const entries = journal?.records.filter((entry) => entry.from === from && entry.to === to) ?? [];
    const known = new Map(entries.flatMap(({ pairs }) => pairs));
    async function fill(sources: readonly (string | undefined)[]): Promise<void> {
      const texts = [...new Set(sources)].filter(
        (text): text is string => text !== undefined && !known.has(text),
      );
      if (texts.length === 0) return;
      if (options.journal && statSync(options.journal).size > LARGEST_JOURNAL) {
        throw new DabiraError(
          "LIMIT_EXCEEDED",
          `${options.journal} has reached 500 MB. Translate the rest with another journal.`,
        );
      }
      const answers = await translate(texts, { from, to });
      if (!Array.isArray(answers) || answers.length !== texts.length) {
        const given = Array.isArray(answers) ? `${answers.length} answers` : describe(answers);
        throw new DabiraError("ENGINE_FAILED", `The translator gave ${given} for ${texts.length} texts.`);
      }
      const pairs = texts.flatMap((text, at): Entry["pairs"] => {
        const answer = typeof answers[at] === "string" ? answers[at].trim() : "";
        return answer ? [[text, answer]] : [];
      });
      if (pairs.length > 0) journal?.append({ from, to, pairs });
      for (const [text, answer] of pairs) known.set(text, answer);
    }
    return { known, fill };
  }
  const [out, back] = [openLeg("fa", pivot), openLeg(pivot, "fa")];

  for await (const batch of batches) {
    if (!Array.isArray(batch)) {
      throw new DabiraError(
        "INVALID_INPUT",
        "Sentences come in batches. Give those in memory as [sentences].",
      );
    }
    const all = batch.map((text) => checkText(text, "A sentence").trim()).filter(Boolean);
    for (let start = 0; start < all.length; start += batchSize) {
      const sentences = all.slice(start, start + batchSize);
      try {
        if (!failure) await out.fill(sentences);
        if (!failure) await back.fill(sentences.map((sentence) => out.known.get(sentence)));
      } catch (error) {
        failure = { error };
      }
      const rows = sentences.flatMap((colloquial) => {
        const pivot = out.known.get(colloquial) ?? "";
        const formal = back.known.get(pivot);
        if (!formal && !failure) onSkip?.(colloquial);
        return formal ? [{ colloquial, formal, pivot }] : [];
      });
      if (rows.length > 0) yield rows;
    }
  }
  if (failure) throw failure.error;
}
