import { z } from "zod";
import { check, refuse } from "../experiment/check.ts";
import { BEAM, RECIPE, RECIPES, type Recipe } from "../training/recipes.ts";

const text = z.string().trim().min(1);

/** A system in a config. A string stands for `{ use }`. */
export const ENTRY = z.preprocess(
  (entry) => (typeof entry === "string" ? { use: entry } : entry),
  z.strictObject({
    /** Default: `use`. */
    name: text.max(200).optional(),
    use: text.optional(),
    command: text.optional(),
    settings: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
    /** The directions that it has. Default: all. */
    to: z.array(text.toLowerCase()).min(1).optional(),
    /** Shown under the tables. */
    note: text.optional(),
  }),
);
export type Entry = z.infer<typeof ENTRY>;

/** Each ready engine, what follows its colon, and the tasks that it can do. */
const ENGINES = {
  copy: { argument: "", tasks: "both" },
  table: { argument: "", tasks: "transliterate" },
  lite: { argument: "", tasks: "transliterate" },
  neural: { argument: "[:FOLDER]", tasks: "transliterate" },
  seq2seq: { argument: ":FOLDER", tasks: "transliterate" },
  formalize: { argument: "[:FOLDER]", tasks: "formalize" },
  pretrained: { argument: ":FOLDER", tasks: "both" },
  llm: { argument: ":MODEL", tasks: "both" },
} as const;

export type Task = "transliterate" | "formalize";

export interface ReadyEngine {
  engine: keyof typeof ENGINES;
  argument?: string;
  beam?: number;
}

/** All that decides a system's output, beside the data, the budget and the seed. */
export type Method =
  | ({ kind: "engine" } & ReadyEngine)
  | { kind: "command"; command: string }
  | { kind: "train"; recipe: Recipe }
  | { kind: "finetune"; recipe: string; settings: NonNullable<Entry["settings"]> };

export interface System extends Pick<Entry, "to" | "note"> {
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
    check(z.strictObject({}), settings, what);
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
  const own = z.strictObject(engine === "seq2seq" ? { beam: BEAM.optional() } : {});
  return { kind: "engine", engine, argument, ...check<object>(own, settings, what) };
}

export function toSystem(entry: Entry, task: Task): System {
  const name = nameOf(entry);
  if (name === undefined) throw refuse(`A system needs "use", or "name" and "command".`);
  return { name, to: entry.to, note: entry.note, method: methodOf(entry, name, task) };
}
