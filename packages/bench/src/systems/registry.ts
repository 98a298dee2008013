import { is } from "@dabira/core/internal";
import * as v from "valibot";
import { check, refuse } from "../experiment/check.ts";
import { BEAM, RECIPE, RECIPES, type Recipe } from "../training/recipes.ts";
import { ENGINES, type ReadyEngine, type Task } from "./engines.ts";

const text = v.pipe(is.name("some text"), v.trim());

/** A system in a config. A string stands for `{ use }`. */
export const ENTRY = v.pipe(
  v.unknown(),
  v.transform((entry) => (typeof entry === "string" ? { use: entry } : entry)),
  v.strictObject({
    /** Default: `use`. */
    name: v.optional(v.pipe(text, v.maxLength(200))),
    use: v.optional(text),
    command: v.optional(text),
    settings: v.optional(v.record(v.string(), v.union([v.string(), v.number(), is.flag]))),
    /** The directions that it has. Default: all. */
    to: v.optional(v.pipe(v.array(v.pipe(text, v.toLowerCase())), v.minLength(1))),
    /** Shown under the tables. */
    note: v.optional(text),
    /** It was trained on some of the test rows, and so is left out of rankings, plots and paired tests. */
    sawTestRows: v.optional(is.flag),
  }),
);
export type Entry = v.InferOutput<typeof ENTRY>;

/** All that decides a system's output, beside the data, the budget and the seed. */
export type Method =
  | ({ kind: "engine" } & ReadyEngine)
  | { kind: "command"; command: string }
  | { kind: "train"; recipe: Recipe }
  | { kind: "finetune"; recipe: string; settings: NonNullable<Entry["settings"]> };

export interface System extends Pick<Entry, "to" | "note" | "sawTestRows"> {
  name: string;
  method: Method;
}

export const nameOf = (entry: Entry): string | undefined => entry.name ?? entry.use;

export const isTrained = ({ method }: System): boolean =>
  method.kind === "train" || method.kind === "finetune";

function methodOf({ use, command, settings = {} }: Entry, name: string, task: Task): Method {
  const what = `The settings of "${name}"`;
  const checkTask = (tasks: string): void => {
    if (tasks === "both" || tasks === task) return;
    const pairs = tasks === "formalize" ? "--columns colloquial,formal" : "Tajik and Farsi pairs";
    throw refuse(`The system "${name}" needs ${pairs}.`);
  };
  if ((use === undefined) === (command === undefined)) {
    throw refuse(`The system "${name}" needs either "use" or "command".`);
  }
  if (command !== undefined) {
    check(v.strictObject({}), settings, what);
    return { kind: "command", command };
  }
  if (RECIPES.has(use!)) {
    checkTask("transliterate");
    return { kind: "train", recipe: check(RECIPE, { ...RECIPES.get(use!), ...settings }, what) };
  }
  const [, head = "", argument] = /^([^:]*)(?::(.+))?$/s.exec(use!) ?? [];
  if (head === "finetune" && argument) return { kind: "finetune", recipe: argument, settings };
  const engine = head as ReadyEngine["engine"];
  const known = Object.hasOwn(ENGINES, engine) ? ENGINES[engine] : undefined;
  if (!known || (argument ? known.argument === "" : known.argument.startsWith(":"))) {
    const ready = Object.entries(ENGINES).map(([id, { argument }]) => id + argument);
    const trained = [...RECIPES.keys(), "finetune:RECIPE"];
    throw refuse(`Unknown system "${use}". Ready: ${ready.join(", ")}. To train: ${trained.join(", ")}.`);
  }
  checkTask(known.tasks);
  const own = v.strictObject(engine === "seq2seq" ? { beam: v.optional(BEAM) } : {});
  return { kind: "engine", engine, argument, ...check<object>(own, settings, what) };
}

export function toSystem(entry: Entry, task: Task): System {
  const name = nameOf(entry);
  if (name === undefined) throw refuse(`A system needs "use", or "name" and "command".`);
  const { to, note, sawTestRows } = entry;
  return { name, to, note, sawTestRows, method: methodOf(entry, name, task) };
}
