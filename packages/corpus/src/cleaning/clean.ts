import { checkOptions, DabiraError, is, type Language } from "@dabira/core/internal";
import { lettersOf, MAX_ALIGNED_LETTERS } from "@dabira/rules/internal";
import { pairScore } from "../alignment/pieces.ts";
import { languageOf } from "../languages.ts";
import { COLUMNS } from "../options.ts";
import { type Batches, cellOf, freeName, type Row, type Sides, TAJIK_FARSI } from "../rows.ts";
import { TextIds } from "../text-ids.ts";
import { soundClauses } from "./clauses.ts";
import { type CleanSteps, PRESETS, type Preset } from "./presets.ts";
import { hasForeignLetters, hasWords, tidy, wordsOnly } from "./text.ts";

/** A step that is given overrides the preset's. */
export interface CleanOptions extends Partial<CleanSteps> {
  /** Default: `"aligned"`, or `"arabov"` for pairs that are not Tajik and Farsi. */
  preset?: Preset;
  /** Default: `tg` and `fa`. */
  columns?: Sides;
  /** Give each kept row its `pairScore`, in a column `score`. */
  addScore?: boolean;
}

export type Reason =
  "empty" | "too-long" | "foreign-script" | "duplicate" | "misaligned" | "partly-misaligned";

/** Each row that was read is in `kept` or in `rejected`. */
export interface CleanBatch<R extends Row> {
  /** The cleaned rows, and the sound clauses of those rejected as `partly-misaligned`. */
  kept: R[];
  /** How many of `kept` are such clauses. */
  clauses: number;
  /** As they were read. */
  rejected: { row: R; reason: Reason }[];
}

/** One ligature can stand for 18 letters, so only a short text is safe without counting them. */
const isTooLong = (text: string, language: Language): boolean =>
  text.length * 18 > MAX_ALIGNED_LETTERS && lettersOf(text, language).length > MAX_ALIGNED_LETTERS;

const OPTIONS = {
  ...Object.fromEntries(Object.keys(PRESETS.aligned).map((step) => [step, is.flag])),
  minScore: is.between(0, 1),
  preset: is.oneOf(Object.keys(PRESETS)),
  columns: COLUMNS,
  addScore: is.flag,
};

function stepsOf(options: CleanOptions): CleanSteps {
  checkOptions(options, OPTIONS);
  const isGeneric = String(options.columns ?? TAJIK_FARSI) !== String(TAJIK_FARSI);
  const preset = options.preset ?? (isGeneric ? "arabov" : "aligned");
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const steps: CleanSteps = { ...PRESETS[preset], ...Object.fromEntries(given) };
  if (isGeneric && (steps.minScore > 0 || options.addScore)) {
    throw new DabiraError(
      "INVALID_OPTION",
      "The pair score compares Tajik with Farsi, so it cannot be used with --columns.",
    );
  }
  return steps;
}

/**
 * Cleans rows as they stream, and says why each of the others was rejected.
 *
 * @example
 * for await (const { kept, rejected } of clean(readPairs("raw.csv"), { preset: "arabov" })) {
 *   console.log(kept.length, rejected.map(({ reason }) => reason));
 * }
 */
export async function* clean<R extends Row>(
  batches: Batches<R>,
  options: CleanOptions = {},
): AsyncGenerator<CleanBatch<R>> {
  const steps = stepsOf(options);
  const [first, second] = options.columns ?? TAJIK_FARSI;
  const needsScore = steps.minScore > 0 || options.addScore;
  const seen = new TextIds();
  const isNew = (a: string, b: string): boolean => !steps.dedupe || seen.add(`${a}\t${b}`);

  const sift = (row: R, [one, other]: Language[], batch: CleanBatch<R>): Reason | undefined => {
    const keep = (a: string, b: string, score?: number): void => {
      const kept: Row = { ...row };
      kept[first] = a;
      kept[second] = b;
      if (options.addScore) kept[freeName(row, "score")] = (score ?? pairScore(a, b)).toFixed(3);
      batch.kept.push(kept as R);
    };
    let [a, b] = [cellOf(row, first), cellOf(row, second)];
    if (steps.normalize) [a, b] = [tidy(a, one!), tidy(b, other!)];
    if (steps.dropForeign && (hasForeignLetters(a, one!) || hasForeignLetters(b, other!)))
      return "foreign-script";
    if (!hasWords(a, one!) || !hasWords(b, other!)) return "empty";
    if (needsScore && (isTooLong(a, "tg") || isTooLong(b, "fa"))) return "too-long";
    // Clauses are found before their punctuation goes.
    const finish = (text: string, language: Language) => (steps.wordsOnly ? wordsOnly(text, language) : text);
    const [left, right] = [finish(a, one!), finish(b, other!)];
    if (!isNew(left, right)) return "duplicate";
    const score = needsScore ? pairScore(a, b) : 1;
    if (score >= steps.minScore) return void keep(left, right, score);
    const clauses = steps.clauses && score > 0 ? soundClauses(a, b, steps.minScore) : [];
    for (const clause of clauses) {
      const [tg, fa] = [finish(clause.tg, "tg"), finish(clause.fa, "fa")];
      if (!isNew(tg, fa)) continue;
      keep(tg, fa);
      batch.clauses++;
    }
    return clauses.length > 0 ? "partly-misaligned" : "misaligned";
  };

  let languages: Language[] | undefined;
  for await (const rows of batches) {
    const batch: CleanBatch<R> = { kept: [], clauses: 0, rejected: [] };
    for (const row of rows) {
      languages ??= [languageOf(first, rows), languageOf(second, rows)];
      const reason = sift(row, languages, batch);
      if (reason) batch.rejected.push({ row, reason });
    }
    yield batch;
  }
}
