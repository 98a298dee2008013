import { createHash, randomUUID } from "node:crypto";
import { DabiraError } from "@dabira/core";
import { openAnswerFile } from "./answer-file.ts";
import { ANSWERS_FORMAT } from "./answers.ts";
import { type Comparison, type Item, itemsOf } from "./comparison.ts";
import { raterKey, raterName } from "./rater.ts";

/** What a rater is shown. Nothing in it tells which system wrote what. */
export interface Turn {
  /** How many this rater has ranked. */
  done: number;
  /** How many more could use this rater. With no `item`, other raters have them open. */
  left: number;
  item?: { line: number; source: string; outputs: { id: string; text: string }[] };
}

/** An answer as the page sends it, not yet checked. */
export interface SentAnswer {
  rater?: unknown;
  line?: unknown;
  /** The outputs, best first. */
  ids?: unknown;
  /** Which open page sent it, and how many times that page has tried to save. */
  page?: unknown;
  attempt?: unknown;
}

export interface Study {
  /** A name that only those who are told it can know, and that outlasts the server. */
  passkey: string;
  next(rater: unknown): Turn;
  /** Puts an answer on disk, even if its item has all its raters by now. A rater's later answer stands. */
  save(answer: SentAnswer): void;
}

/** For this long, an item that a rater has open is not given to one rater too many. */
const HOLD_MS = 10 * 60_000;

const hash = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);

const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** Deals out items to raters, and keeps their answers in the file `path`, from which it also resumes. */
export function openStudy(comparison: Comparison, path: string, raters: number): Study {
  const { systems, items } = itemsOf(comparison);
  const names = systems.toSorted();
  const places = names.map((name) => systems.indexOf(name));
  const texts = hash(
    names,
    items.map(({ line, source, outputs }) =>
      hash(
        line,
        source,
        places.map((at) => outputs[at]),
      ),
    ),
  );
  const header = { ...ANSWERS_FORMAT, systems: names, items: items.length, texts, secret: randomUUID() };
  const file = openAnswerFile(path, header);
  const { secret } = file.header;
  const slots = new Map(
    items
      // `answers` has each rater's last try at the item, by the rater's key.
      .map((item) => ({ item, id: hash(secret, item.line), answers: new Map<string, SentAnswer>() }))
      .sort(byId)
      .map((slot) => [slot.item.line, slot]),
  );
  for (const { line, rater } of file.answers) slots.get(line)?.answers.set(raterKey(rater), {});
  const holds = new Map<string, { line: number; until: number }>();

  /** Each different output once, in an order of this rater's own that a restart does not change. */
  const cardsOf = ({ line, outputs }: Item, rater: string) =>
    [...new Set(outputs)].map((text) => ({ id: hash(secret, line, rater, text), text })).sort(byId);

  return {
    passkey: hash(secret, "passkey"),
    next(typed) {
      const name = raterName(typed);
      const rater = raterKey(name);
      const own = holds.get(rater)?.line;
      holds.delete(rater);
      const held = [...holds.values()].filter(({ until }) => until > Date.now());
      const all = [...slots.values()];
      const open = all.filter(({ answers }) => answers.size < raters && !answers.has(rater));
      const free = open.filter(
        ({ item, answers }) => answers.size + held.filter(({ line }) => line === item.line).length < raters,
      );
      // Items that have a rater come first, so that a study cut short has whole items.
      const slot =
        free.find(({ item }) => item.line === own) ?? free.find(({ answers }) => answers.size > 0) ?? free[0];
      const counts = { done: all.filter(({ answers }) => answers.has(rater)).length, left: open.length };
      if (!slot) return counts;
      const { line, source } = slot.item;
      holds.set(rater, { line, until: Date.now() + HOLD_MS });
      return { ...counts, item: { line, source, outputs: cardsOf(slot.item, name) } };
    },
    save({ rater: typed, line, ids, page, attempt }) {
      const rater = raterName(typed);
      const slot = slots.get(line as number);
      const cards = slot ? cardsOf(slot.item, rater) : [];
      if (
        !slot ||
        !Array.isArray(ids) ||
        ids.length !== cards.length ||
        !cards.every(({ id }) => ids.includes(id))
      ) {
        throw new DabiraError("INVALID_INPUT", "An answer must rank each output of its item once.");
      }
      const { item, answers } = slot;
      const ranking = ids.map((id) => {
        const { text } = cards.find((card) => card.id === id)!;
        return names.filter((_, at) => item.outputs[places[at]!] === text);
      });
      // A stalled server may read a try that the page gave up on after the one that corrects it.
      const last = answers.get(raterKey(rater));
      if (last?.page === page && Number(last?.attempt) > Number(attempt)) return;
      const characters = [...item.source].length;
      file.append({ line: item.line, characters, rater, ranking, time: new Date().toISOString() });
      answers.set(raterKey(rater), { page, attempt });
    },
  };
}
