import { Categories, type CategoryOptions } from "../categories.ts";
import { type Corpus, cellOf, open, type Row } from "../rows.ts";
import { TextIds } from "../text-ids.ts";
import { changedError, createRandom, draw, type Random, sum } from "./lottery.ts";

export interface DealOptions extends CategoryOptions {
  /** Default: 42. */
  seed?: number;
  /** A column, such as a poem's name. Rows with the same text there stay together; a row with none goes alone. */
  group?: string;
}

/** From the rows in each category, how many of them each part gets. */
export type Quotas = (sizes: readonly number[]) => number[][];

interface Groups {
  ids: TextIds;
  sizes: number[];
  /** A group counts towards the category of its first row. */
  categories: number[];
}

/** Large groups go first, while they still fit, and groups of one size in random order. */
function placeGroups(groups: Groups, rooms: number[][], random: Random): Uint16Array {
  const order = [...groups.sizes.keys()];
  for (let at = order.length - 1; at > 0; at--) {
    const other = random(at + 1);
    [order[at], order[other]] = [order[other]!, order[at]!];
  }
  order.sort((a, b) => groups.sizes[b]! - groups.sizes[a]!);
  const parts = new Uint16Array(order.length);
  for (const id of order) parts[id] = draw(rooms[groups.categories[id]!]!, groups.sizes[id]!, random);
  return parts;
}

/** Deals rows to `count` parts at random, in two readings: one counts them, the other hands them out in order. */
export async function* deal<R extends Row>(
  corpus: Corpus<R>,
  count: number,
  quotas: Quotas,
  options: DealOptions,
): AsyncGenerator<R[][]> {
  const random = createRandom(options.seed);
  const categories = new Categories(options.by);
  const groups: Groups = { ids: new TextIds(), sizes: [], categories: [] };
  const groupOf = (row: Row): number | undefined => {
    const name = options.group === undefined ? "" : cellOf(row, options.group).trim();
    return name ? groups.ids.idOf(name) : undefined;
  };

  const sizes: number[] = [];
  for await (const rows of open(corpus)) {
    for (const row of rows) {
      let category = categories.idOf(row);
      sizes[category] ??= 0;
      const group = groupOf(row);
      if (group !== undefined) {
        groups.sizes[group] = (groups.sizes[group] ?? 0) + 1;
        category = groups.categories[group] ??= category;
      }
      sizes[category]!++;
    }
  }

  const rooms = quotas(sizes);
  const placed = placeGroups(groups, rooms, random);
  let left = sum(sizes);
  for await (const rows of open(corpus)) {
    const parts = Array.from({ length: count }, (): R[] => []);
    for (const row of rows) {
      const group = groupOf(row);
      const room = rooms[categories.idOf(row)];
      const part = group === undefined ? room && draw(room, 1, random) : placed[group];
      if (part === undefined || left-- === 0) throw changedError();
      parts[part]!.push(row);
    }
    yield parts;
  }
  if (left > 0) throw changedError();
}
