import { createHash, randomUUID } from "node:crypto";
import { DabiraError, normalize } from "@dabira/core";
import { openJournal } from "@dabira/core/node";
import { ANSWERS_FORMAT, isAnswer, type RankAnswer, type StudyHeader } from "./answers.ts";
import { type Comparison, type Item, itemsOf } from "./comparison.ts";

/** What a rater is shown. Nothing in it tells which system wrote what. */
export interface Turn {
  /** How many this rater has ranked. */
  done: number;
  /** How many more could use this rater. With no `item`, other raters have them open. */
  left: number;
  item?: { line: number; source: string; outputs: { id: string; text: string }[] };
}

export interface Study {
  /** A name that only those who are told it can know, and that outlasts the server. */
  passkey: string;
  next(rater: unknown): Turn;
  /** Puts an answer on disk. It is false if the item has this rater's other answer, or all its raters. */
  save(rater: unknown, line: unknown, ids: unknown): boolean;
}

/** For this long, an item that a rater has open is not given to one rater too many. */
const HOLD_MS = 10 * 60_000;
const MAX_NAME = 60;

const hash = (...parts: unknown[]): string =>
  createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 32);

const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : 1);

/** One person must not count twice for typing a name another way. */
function raterOf(name: unknown): string {
  if (typeof name === "string" && name.trim() && name.length <= MAX_NAME) {
    return normalize(name.normalize("NFKC"), { language: "fa" }).toLowerCase().trim().replace(/\s+/g, " ");
  }
  throw new DabiraError("INVALID_INPUT", `A rater needs a name of 1 to ${MAX_NAME} characters.`);
}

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
  const journal = openJournal<StudyHeader, RankAnswer>(path, header, isAnswer);
  if (journal.header.texts !== texts) {
    throw new DabiraError(
      "INVALID_INPUT",
      `${path} holds answers about other texts or systems. Name another file.`,
    );
  }
  const { secret } = journal.header;
  const slots = new Map(
    items
      .map((item) => ({ item, id: hash(secret, item.line), answers: new Map<string, RankAnswer>() }))
      .sort(byId)
      .map((slot) => [slot.item.line, slot]),
  );
  for (const answer of journal.records) slots.get(answer.line)?.answers.set(answer.rater, answer);
  const holds = new Map<string, { line: number; until: number }>();

  /** Each different output once, in an order of this rater's own that a restart does not change. */
  const cardsOf = ({ line, outputs }: Item, rater: string) =>
    [...new Set(outputs)].map((text) => ({ id: hash(secret, line, rater, text), text })).sort(byId);

  return {
    passkey: hash(secret, "passkey"),
    next(name) {
      const rater = raterOf(name);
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
      return { ...counts, item: { line, source, outputs: cardsOf(slot.item, rater) } };
    },
    save(name, line, ids) {
      const rater = raterOf(name);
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
      // The page sends an answer again if the server died before acknowledging it.
      if (answers.has(rater)) return JSON.stringify(answers.get(rater)!.ranking) === JSON.stringify(ranking);
      if (answers.size >= raters) return false;
      const characters = [...item.source].length;
      const answer = { line: item.line, characters, rater, ranking, time: new Date().toISOString() };
      journal.append(answer);
      answers.set(rater, answer);
      return true;
    },
  };
}
