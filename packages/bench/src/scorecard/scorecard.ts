import { DabiraError } from "@dabira/core";
import {
  Accumulator,
  type BleuOptions,
  type BootstrapOptions,
  bootstrapInterval,
  type Interval,
  type Metric,
  pairedBootstrap,
  pairedTTest,
  type References,
  type Score,
  SegmentTable,
  wilcoxon,
} from "@dabira/metrics";
import { fold, foldReferences } from "../fold.ts";
import { DEFAULT_METRICS, metricById } from "./catalog.ts";

export interface ScorecardOptions extends Pick<BootstrapOptions, "resamples" | "seed"> {
  /** Names such as `chrf++`, `normalized-cer` or `ezafe`, as `dabira score --metrics` takes them. */
  metrics?: readonly string[];
  /** Fold both sides first, and skip the rows whose references fold to nothing. */
  fold?: boolean;
  /** BLEU's tokenizer. */
  tokenize?: BleuOptions["tokenize"];
  /** Give a lone system 95% intervals. Several systems always get them. */
  intervals?: boolean;
}

/** A system against the first one. */
export interface Comparison extends Interval {
  difference: number;
  /** The bootstrap tests the corpus score; the other two test the sentence scores. */
  pValues: { bootstrap: number; tTest: number; wilcoxon: number };
}

export interface ReportedScore extends Score, Partial<Interval> {
  comparison?: Comparison;
}

export interface SystemReport {
  name: string;
  /** By metric, each with its own further fields. */
  scores: Record<string, ReportedScore>;
  categories: { name: string; segments: number; scores: Record<string, Score> }[];
}

export interface ScoreReport {
  version: 1;
  segments: number;
  /** Rows left out because all their texts were blank, or their references folded to nothing. */
  skipped: number;
  systems: SystemReport[];
}

const MAX_CATEGORIES = 1000;

function compare(baseline: SegmentTable, system: SegmentTable, options: BootstrapOptions): ReportedScore {
  const { difference, low, high, pValue, system: score } = pairedBootstrap(baseline, system, options);
  const sentences = [system.sentenceScores(), baseline.sentenceScores()] as const;
  const pValues = {
    bootstrap: pValue,
    tTest: pairedTTest(...sentences).pValue,
    wilcoxon: wilcoxon(...sentences).pValue,
  };
  return { ...score, comparison: { difference, low, high, pValues } };
}

/**
 * Scores one or more systems on several metrics, a row at a time. The first system is the baseline of the rest.
 *
 * @example
 * const card = new Scorecard(["table"], { metrics: ["chrf++"], fold: true });
 * card.add(["салом дунё"], "Салом, дунё!");
 * card.report().systems[0].scores["chrf++"].score; // 100
 */
export class Scorecard {
  private readonly systems: readonly string[];
  private readonly options: ScorecardOptions;
  private readonly ids: string[];
  private readonly metrics: Metric[];
  /** By system, then by metric. */
  private readonly totals: Accumulator[][];
  private readonly categories = new Map<string, Accumulator[][]>();
  private skipped = 0;

  constructor(systems: readonly string[], options: ScorecardOptions = {}) {
    this.systems = systems;
    this.options = options;
    this.ids = [...new Set(options.metrics ?? DEFAULT_METRICS)];
    if (systems.length === 0 || this.ids.length === 0) {
      throw new DabiraError("INVALID_OPTION", "Name at least one system and one metric.");
    }
    this.metrics = this.ids.map((id) => {
      const metric = metricById(id, options.tokenize);
      return options.fold ? signedAsFolded(metric) : metric;
    });
    this.totals = this.createTotals(systems.length > 1 || options.intervals ? SegmentTable : Accumulator);
  }

  /** Adds a row: a hypothesis from each system, and their references. */
  add(hypotheses: readonly string[], references: References, category?: string): void {
    if (!Array.isArray(hypotheses) || hypotheses.length !== this.systems.length) {
      throw new DabiraError(
        "INVALID_INPUT",
        `A row needs one hypothesis for each of ${this.systems.length} system(s).`,
      );
    }
    const outputs = this.options.fold ? hypotheses.map(fold) : hypotheses;
    const wanted = this.options.fold ? foldReferences(references) : [references].flat();
    const isBlank = (text: string) => text === "";
    if (this.options.fold ? wanted.length === 0 : outputs.every(isBlank) && wanted.every(isBlank)) {
      this.skipped++;
      return;
    }
    for (const totals of category === undefined ? [this.totals] : [this.totals, this.totalsOf(category)]) {
      totals.forEach((ofSystem, system) => {
        for (const total of ofSystem) total.add(outputs[system]!, wanted);
      });
    }
  }

  report(): ScoreReport {
    const segments = this.totals[0]![0]!.count;
    if (segments === 0 && this.skipped > 0 && this.options.fold) {
      throw new DabiraError(
        "INVALID_INPUT",
        "Every reference folds to nothing. Folding keeps only Tajik and Farsi letters.",
      );
    }
    const byId = <Value>(values: Value[]) =>
      Object.fromEntries(values.map((value, i) => [this.ids[i]!, value]));
    const systems = this.systems.map((name, system) => ({
      name,
      scores: byId(
        this.totals[system]!.map((total, metric) => this.scoreOf(total, this.totals[0]![metric]!)),
      ),
      categories: [...this.categories].map(([category, totals]) => ({
        name: category,
        segments: totals[system]![0]!.count,
        scores: byId(totals[system]!.map((total) => total.result())),
      })),
    }));
    return { version: 1, segments, skipped: this.skipped, systems };
  }

  private scoreOf(total: Accumulator, baseline: Accumulator): ReportedScore {
    if (!(total instanceof SegmentTable && baseline instanceof SegmentTable)) return total.result();
    const settings = { resamples: this.options.resamples, seed: this.options.seed };
    return total === baseline ? bootstrapInterval(total, settings) : compare(baseline, total, settings);
  }

  private createTotals(Total: typeof Accumulator): Accumulator[][] {
    return this.systems.map(() => this.metrics.map((metric) => new Total(metric)));
  }

  private totalsOf(category: string): Accumulator[][] {
    if (!this.categories.has(category)) {
      if (category === "") throw new DabiraError("INVALID_INPUT", "The category is blank.");
      if (this.categories.size === MAX_CATEGORIES) {
        throw new DabiraError("LIMIT_EXCEEDED", `There are more than ${MAX_CATEGORIES} categories.`);
      }
      this.categories.set(category, this.createTotals(Accumulator));
    }
    return this.categories.get(category)!;
  }
}

/** Folded and strict scores must not share a signature. */
function signedAsFolded(metric: Metric): Metric {
  return { ...metric, settings: { ...metric.settings, fold: true } };
}
