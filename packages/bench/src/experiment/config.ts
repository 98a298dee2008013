import { is, messageOf } from "@dabira/core/internal";
import { readText } from "@dabira/core/node";
import * as v from "valibot";
import type { Task } from "../systems/engines.ts";
import { ENTRY, type Entry, isTrained, nameOf, type System, toSystem } from "../systems/registry.ts";
import { check, refuse } from "./check.ts";

const MAX_CONFIG = 2 ** 20;

// A column's name goes into file names, and into commands as {to}.
const column = v.pipe(is.name("a column's name"), v.trim(), v.toLowerCase());
const side = v.pipe(
  column,
  v.regex(/^[\p{L}\p{N}_][\p{L}\p{N}_-]*$/u, is.mustBe("letters, digits, _ and - only")),
);
const unique = <Item>(item: v.GenericSchema<Item>) =>
  v.pipe(
    v.array(item),
    v.minLength(1),
    v.check((items) => new Set(items).size === items.length, "has a repeated item."),
  );
const ratio = is.positive();

/** A `null` undoes the preset's choice. */
const CONFIG = v.strictObject({
  version: v.optional(v.literal(1)),
  preset: v.optional(is.oneOf(["arabov", "parstranslit"])),
  systems: v.optional(v.pipe(v.array(ENTRY), v.maxLength(200))),
  baseline: v.optional(v.string()),
  columns: v.optional(v.strictTuple([side, side])),
  to: v.optional(unique(side)),
  by: v.optional(is.either(column, v.literal(false))),
  group: v.optional(column),
  clean: v.nullish(is.oneOf(["aligned", "arabov", "parstranslit"])),
  sample: v.nullish(is.whole(1)),
  split: v.nullish(v.strictTuple([ratio, ratio, ratio])),
  folds: v.nullish(is.whole(3, 100)),
  seeds: v.optional(unique(is.whole(0, 2 ** 32 - 1))),
  folded: v.optional(is.flag),
  tokenize: v.optional(is.oneOf(["13a", "intl", "zh", "char", "none"])),
  resamples: v.optional(is.whole(1, 1_000_000)),
  minutes: v.optional(is.positive()),
  steps: v.optional(is.whole(1)),
  threads: v.optional(is.whole(1, 1024)),
  jobs: v.optional(is.whole(1, 256)),
  timeout: v.optional(is.positive()),
  python: v.optional(is.name("a command")),
});

/** A benchmark as a config file gives it. */
export type Config = Omit<v.InferOutput<typeof CONFIG>, "systems"> & { systems?: (string | Entry)[] };

const PRESETS: Record<NonNullable<Config["preset"]>, Config> = {
  arabov: { sample: 40_000, split: [80, 10, 10], seeds: [42, 43, 44] },
  parstranslit: { folds: 10 },
};

const DEFAULTS = { seeds: [42], resamples: 2000, threads: 1, jobs: 1, timeout: 300 };

/** A config that was checked, with its preset and the defaults filled in. */
export interface Settings extends Omit<Config, "systems" | keyof typeof DEFAULTS>, Readonly<typeof DEFAULTS> {
  systems: System[];
  baseline: string;
  columns: [string, string];
  task: Task;
  to: string[];
  folded: boolean;
  /** A preset's sample is a limit, which a small corpus need not reach. */
  isSampleExact: boolean;
}

const defined = <Options extends object>(options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Options;

/**
 * Checks a config. `overrides` win over it; a name among their `systems` picks the config's system of that name.
 *
 * @example
 * parseConfig({ preset: "arabov", systems: ["lstm", "gru"], minutes: 5 }, { systems: ["gru"] });
 */
export function parseConfig(config: unknown, overrides: Config = {}): Config {
  const base = check(CONFIG, config, "The config");
  const given = defined(check(CONFIG, overrides, "The options"));
  const own = (entry: Entry) => base.systems?.find((known) => nameOf(known) === entry.use && !entry.name);
  const systems = given.systems?.map((entry) => own(entry) ?? entry) ?? base.systems;
  const { baseline } = { ...base, ...given };
  if (
    baseline &&
    ![...(base.systems ?? []), ...(systems ?? [])].some((entry) => nameOf(entry) === baseline)
  ) {
    throw refuse(`The baseline "${baseline}" is not one of the systems.`);
  }
  return { ...defined(base), ...given, systems };
}

/**
 * Reads a JSON config file.
 *
 * @example
 * const config = await readConfig("bench.json");
 */
export async function readConfig(path: string): Promise<Config> {
  let text = "";
  for await (const piece of readText(path)) {
    text += piece;
    if (text.length > MAX_CONFIG) throw refuse(`${path} is over 1 MB, too large for a config.`);
  }
  try {
    return check(CONFIG, JSON.parse(text), path);
  } catch (error) {
    throw error instanceof SyntaxError ? refuse(`${path} is not JSON: ${messageOf(error)}`) : error;
  }
}

function checkSystems({ systems, columns, minutes, steps }: Settings): void {
  if (systems.length === 0) throw refuse("Name at least one system, such as --systems table,neural.");
  const seen = new Set<string>();
  for (const system of systems) {
    const { name, to = [], method } = system;
    // Some file systems ignore case.
    if (seen.has(name.toLowerCase())) throw refuse(`Two systems are named "${name}".`);
    seen.add(name.toLowerCase());
    checkDirections(to, columns);
    if (isTrained(system) && !(minutes ?? (method.kind === "train" ? steps : undefined))) {
      throw refuse(`Training "${name}" needs a budget: give "minutes" of CPU time for each run.`);
    }
  }
}

function checkDirections(to: readonly string[], columns: readonly string[]): void {
  const unknown = to.find((name) => !columns.includes(name));
  if (unknown) throw refuse(`"to" must be ${columns.join(" or ")}, not "${unknown}".`);
}

export function toSettings(config: Config): Settings {
  const { systems: entries = [], ...given } = defined(check(CONFIG, config, "The config"));
  const preset = given.preset && PRESETS[given.preset];
  const isPersian = !given.columns || given.columns.toSorted().join() === "fa,tg";
  const columns = isPersian ? (["tg", "fa"] as [string, string]) : given.columns!;
  const task = isPersian ? "transliterate" : "formalize";
  const systems = entries.map((entry) => toSystem(entry, task));
  const settings: Settings = {
    ...DEFAULTS,
    to: isPersian ? ["fa", "tg"] : [columns[1]],
    folded: isPersian,
    baseline: systems.find(({ sawTestRows }) => !sawTestRows)?.name ?? "",
    ...preset,
    // The config's way of splitting replaces the preset's.
    ...((given.split || given.folds) && { split: null, folds: null }),
    ...given,
    systems,
    columns,
    task,
    isSampleExact: given.sample !== undefined,
  };
  if (settings.split && settings.folds) throw refuse('Give "split" or "folds", but not both.');
  checkDirections(settings.to, columns);
  checkSystems(settings);
  return settings;
}
