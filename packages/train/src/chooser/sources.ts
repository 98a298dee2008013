import { otherLanguage, toSegment, ZWNJ } from "@dabira/core/internal";
import { readLines } from "@dabira/core/node";
import { type Pair, readPairs, stemOf } from "@dabira/corpus";
import { standardTajik, toSymbols } from "@dabira/rules/internal";
import { type Labelled, labelPair } from "../tagger/label.ts";
import { addVowelMarks, type Chance, createChance, retype } from "../tagger/noise.ts";
import { standardize } from "../tagger/standard-spelling.ts";
import { toTarget } from "../tagger/target.ts";
import type { Usage } from "../tagger/usage.ts";
import type { ExampleOptions, Group } from "../tagger/write-examples.ts";
import { labelCommas, takeClauseCommas } from "./commas.ts";
import { type LabelledText, labelKasras, labelWords } from "./label-words.ts";
import { spellPhonemes } from "./phonemes.ts";

export interface ChooserSources extends ExampleOptions {
  /** Tables of Farsi `text` with its `phonemes` in GE2PE's notation. They teach the ezafe alone. */
  spoken?: readonly string[];
  /** Farsi in which editors wrote the ezafe as a kasra. It too teaches the ezafe alone. */
  marked?: readonly string[];
  /** Text in the source language, for a teacher to label. */
  plain?: readonly string[];
}

export interface Example extends Pick<Group, "name" | "kind"> {
  /** Missing for a false pair. */
  labelled: LabelledText | undefined;
}

/** The wordbook is learned from texts as they are, and the network from texts as others might have typed them. */
type Typing = "clean" | "retyped";

/** In this share of clean lines half-spaces become spaces, so that the wordbook knows the parts of words too. */
const PARTED = 0.08;
/** Every so manyth spoken sentence is kept to measure on, since no other dev text is Iranian. */
const SPOKEN_DEV = 6;

async function* readText(
  path: string,
  kind: Group["kind"],
  label: (line: string) => LabelledText,
): AsyncGenerator<Example> {
  for await (const lines of readLines(path)) {
    for (const line of lines) if (line.trim()) yield { name: stemOf(path), kind, labelled: label(line) };
  }
}

/** Reads all of a chooser's material as labelled words. */
export class Sources {
  private readonly chance: Chance;

  constructor(
    private readonly options: ChooserSources,
    private readonly usage: Usage,
  ) {
    this.chance = createChance(options.seed);
  }

  async *read(typing: Typing): AsyncGenerator<Example> {
    const { options } = this;
    for (const kind of ["pairs", "synthetic", "dev"] as const) {
      for (const path of options[kind] ?? []) {
        for await (const rows of readPairs(path)) {
          for (const pair of rows) {
            yield {
              name: pair.category || kind,
              kind,
              labelled: this.label(pair, kind === "dev" ? undefined : typing, kind === "synthetic"),
            };
          }
        }
      }
    }
    for (const path of options.spoken ?? []) yield* this.readSpoken(path);
    for (const path of options.marked ?? [])
      yield* readText(path, "pairs", (line) => labelKasras(this.unlabelled(line)));
    for (const path of options.plain ?? [])
      yield* readText(path, "plain", (line) => this.unlabelled(this.type(line, typing)));
  }

  private async *readSpoken(path: string): AsyncGenerator<Example> {
    let count = 0;
    for await (const rows of readPairs(path, { columns: ["text", "phonemes"], quoted: false })) {
      for (const { text, phonemes } of rows) {
        const kind = ++count % SPOKEN_DEV === 0 ? "dev" : "pairs";
        const labelled = this.label(
          { fa: text!, tg: spellPhonemes(phonemes!) },
          kind === "dev" ? undefined : "retyped",
          false,
        );
        const labels = labelled?.labels.map(({ hasEzafe }) => ({ hasEzafe }));
        yield { name: stemOf(path), kind, labelled: labelled && { ...labelled, labels: labels! } };
      }
    }
  }

  private type(text: string, typing: Typing | undefined): string {
    if (typing === "retyped") return retype(text, otherLanguage(this.options.to), this.chance);
    return typing && this.chance(PARTED) ? text.replaceAll(ZWNJ, " ") : text;
  }

  private label(pair: Pair, typing: Typing | undefined, isSynthetic: boolean): LabelledText | undefined {
    const { to } = this.options;
    const from = otherLanguage(to);
    const written = standardize(pair[to], to);
    const target = toTarget(to === "tg" ? standardTajik(written) : written, to, this.usage);
    const commas =
      to === "tg" && isSynthetic && typing === "retyped" ? takeClauseCommas(pair, this.chance) : undefined;
    const symbols = labelPair(
      toSegment(this.type(commas?.text ?? pair[from], typing), from).text,
      target,
      to,
    );
    if (!symbols) return undefined;
    if (commas) labelCommas(symbols, commas.places);
    return labelWords(
      from === "fa" && typing === "retyped" ? addVowelMarks(symbols, this.chance) : symbols,
      to,
    );
  }

  private unlabelled(line: string): LabelledText {
    const { to } = this.options;
    const from = otherLanguage(to);
    const { text, marks } = toSymbols(toSegment(line, from).text, from);
    return labelWords(
      Array.from(text, (symbol, at): Labelled => ({ symbol, mark: marks[at]! })),
      to,
    );
  }
}
