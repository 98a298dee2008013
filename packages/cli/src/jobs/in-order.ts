import { Readable } from "node:stream";

/** Maps up to `width` items at once, and gives each result in order as soon as it is ready. */
export function mapInOrder<Item, Result>(
  items: AsyncIterable<Item> | Iterable<Item>,
  width: number,
  map: (item: Item) => Promise<Result>,
): AsyncIterable<Result> {
  return Readable.from(items, { highWaterMark: 1 }).map(map, { concurrency: width });
}
