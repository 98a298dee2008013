import { textTable } from "@dabira/corpus/tables";
import { formatScore } from "@dabira/metrics";
import type { Judgement, Verdict } from "./judge.ts";
import { FORMS, type Form } from "./judge-prompt.ts";

/** A percentage or a mean over the replies that were read, and `null` if none was. */
type Figure = number | null;

export interface OrderReport {
  form: Form;
  first: string;
  read: number;
  unreadable: number;
  /** In the order of `systems`. */
  wins: Figure[];
  ties: Figure;
  meanGrades: Figure[];
}

/** Position bias, over the items that were read in both orders. */
export interface BiasReport {
  form: Form;
  items: number;
  /** The percentage with the same winner, or a tie, both times. */
  consistent: Figure;
  /** The percentages in which the output shown first, or second, won both times. */
  firstBothTimes: Figure;
  secondBothTimes: Figure;
  /** The mean grade of an output when it is first, less its grade when it is second. */
  firstAdvantage: Figure;
}

export interface JudgeReport extends Omit<Judgement, "verdicts"> {
  version: 1;
  orders: OrderReport[];
  bias: BiasReport[];
  unreadable: Partial<Record<NonNullable<Verdict["problem"]>, number>>;
}

const mean = <T>(values: readonly T[], measure: (value: T) => number): Figure =>
  values.length === 0 ? null : values.reduce((sum, value) => sum + measure(value), 0) / values.length;

const percent = <T>(values: readonly T[], holds: (value: T) => boolean): Figure =>
  mean(values, (value) => (holds(value) ? 100 : 0));

function orderReport(verdicts: readonly Verdict[], form: Form, first: string): OrderReport {
  const asked = verdicts.filter((verdict) => verdict.form === form && verdict.first === first);
  const read = asked.flatMap(({ grades }) => (grades ? [grades] : []));
  return {
    form,
    first,
    read: read.length,
    unreadable: asked.length - read.length,
    wins: [percent(read, ([a, b]) => a > b), percent(read, ([a, b]) => b > a)],
    ties: percent(read, ([a, b]) => a === b),
    meanGrades: [mean(read, ([a]) => a), mean(read, ([, b]) => b)],
  };
}

function biasReport({ systems, verdicts }: Judgement, form: Form): BiasReport {
  // For each item, the first system's lead when it was shown first, and when second.
  const leads = new Map<number, { first?: number; second?: number }>();
  for (const { line, first, grades } of verdicts.filter((verdict) => verdict.form === form)) {
    const place = first === systems[0] ? "first" : "second";
    if (grades) leads.set(line, { ...leads.get(line), [place]: grades[0] - grades[1] });
  }
  const both = [...leads.values()].flatMap(({ first, second }) =>
    first === undefined || second === undefined ? [] : [{ first, second }],
  );
  return {
    form,
    items: both.length,
    consistent: percent(both, ({ first, second }) => Math.sign(first) === Math.sign(second)),
    firstBothTimes: percent(both, ({ first, second }) => first > 0 && second < 0),
    secondBothTimes: percent(both, ({ first, second }) => first < 0 && second > 0),
    firstAdvantage: mean(both, ({ first, second }) => (first - second) / 2),
  };
}

/** Wins and mean grades for each form and order, as in the HarfoSokhan paper, and what the order changed. */
export function judgeReport(judgement: Judgement): JudgeReport {
  const { model, systems, verdicts } = judgement;
  const unreadable: JudgeReport["unreadable"] = {};
  for (const { problem } of verdicts) if (problem) unreadable[problem] = (unreadable[problem] ?? 0) + 1;
  return {
    version: 1,
    model,
    systems,
    orders: FORMS.flatMap((form) => systems.map((first) => orderReport(verdicts, form, first))),
    bias: FORMS.map((form) => biasReport(judgement, form)),
    unreadable,
  };
}

const cells = (figures: Figure[], decimals: number): string[] =>
  figures.map((figure) => (figure === null ? "-" : formatScore(figure, decimals)));

export function formatJudgeReport({ systems, orders, bias, unreadable }: JudgeReport): string {
  const each = (label: string) => systems.map((system) => `${system} ${label}`);
  const problems = Object.entries(unreadable).map(([problem, count]) => `${count} ${problem}`);
  return [
    textTable([
      ["prompt", "shown first", "read", "unreadable", ...each("wins %"), "ties %", ...each("mean")],
      ...orders.map(({ form, first, read, unreadable, wins, ties, meanGrades }) => [
        ...[form, first, read, unreadable].map(String),
        ...cells([...wins, ties], 1),
        ...cells(meanGrades, 2),
      ]),
    ]),
    textTable([
      [
        "position bias",
        "items",
        "same verdict %",
        "first wins twice %",
        "second wins twice %",
        "gain when first",
      ],
      ...bias.map(({ form, items, consistent, firstBothTimes, secondBothTimes, firstAdvantage }) => [
        ...[form, items].map(String),
        ...cells([consistent, firstBothTimes, secondBothTimes], 1),
        ...cells([firstAdvantage], 2),
      ]),
    ]),
    ...(problems.length > 0 ? [`Unreadable replies, which are in no figure: ${problems.join(", ")}.`] : []),
  ].join("\n\n");
}
