import {
  createEncoder,
  describeToken,
  FEATURES,
  type Inventory,
  type Reader,
  runsOf,
} from "@dabira/formal/internal";
import { UNKNOWN } from "../tagger/example-store.ts";
import { Tally } from "./learn-lexicon.ts";
import { readingOf, type Unit } from "./units.ts";

/** A label or value must be met this often to get a number of its own. */
const LEAST_COUNT = 12;
const MOST_VALUES = 12_000;

function commonest(tally: Tally): string[] {
  return [...tally]
    .filter(([, count]) => count >= LEAST_COUNT)
    .sort(([a, first], [b, second]) => second - first || (a < b ? -1 : 1))
    .slice(0, MOST_VALUES)
    .map(([value]) => value);
}

/** Holds millions of labelled tokens as numbers, and writes them in the form that the tagger's training reads. */
export class ExampleSet {
  /** Each distinct token with a label, and how often training meets it. */
  private readonly kinds: { unit: Unit; label?: string; count: number }[] = [];
  private readonly ids = new Map<string, number>();
  private readonly examples: { group: number; kinds: Uint32Array }[] = [];
  private readonly reader: Reader;

  constructor(reader: Reader) {
    this.reader = reader;
  }

  add(units: readonly Unit[], group: number, teaches: boolean): void {
    for (const run of runsOf(units)) {
      this.examples.push({ group, kinds: Uint32Array.from(run, (unit) => this.idOf(unit, teaches)) });
    }
  }

  private idOf(unit: Unit, teaches: boolean): number {
    const key = `${unit.isWord} ${unit.text} ${unit.formal}`;
    let id = this.ids.get(key);
    if (id === undefined) {
      id = this.kinds.push({ unit, label: readingOf(unit, this.reader)?.label, count: 0 }) - 1;
      this.ids.set(key, id);
    }
    if (teaches) this.kinds[id]!.count++;
    return id;
  }

  /** The files of examples, the values that got numbers, and the network's shape. */
  finish() {
    const { reader } = this;
    const labels = new Tally();
    const values = FEATURES.map(() => new Tally());
    for (const { unit, label, count } of this.kinds) {
      if (label) labels.add(label, count);
      for (const [at, value] of describeToken(unit, reader).entries()) values[at]!.add(value, count);
    }
    const inventory: Inventory = { labels: commonest(labels), values: values.map(commonest) };
    const { encode, columnOf } = createEncoder(inventory, reader);

    // A row's first number names the set of labels that its word can have.
    const sets = new Map([["0", 0]]);
    const rows = this.kinds.map(({ unit, label }) => {
      const options = unit.isWord ? reader.read(unit.text).options : [];
      const columns = [...new Set(options.map((reading) => columnOf(reading.label)))].sort();
      const set = columns.join() || "0";
      if (!sets.has(set)) sets.set(set, sets.size);
      return [
        sets.get(set)!,
        ...encode(unit),
        label && columns.length > 1 ? columnOf(label) : UNKNOWN,
        UNKNOWN,
      ];
    });
    const bytesOf = (kinds: Uint32Array): Uint8Array => {
      const numbers = new Uint16Array(kinds.length * (FEATURES.length + 3));
      for (const [at, id] of kinds.entries()) numbers.set(rows[id]!, at * (FEATURES.length + 3));
      return new Uint8Array(numbers.buffer);
    };
    return {
      inventory,
      tokens: Buffer.concat(this.examples.map(({ kinds }) => bytesOf(kinds))),
      index: new Uint8Array(
        Uint32Array.from(this.examples.flatMap(({ kinds, group }) => [kinds.length, group])).buffer,
      ),
      shape: {
        sizes: [sets.size, ...inventory.values.map(({ length }) => length + 1)],
        widths: [0, ...FEATURES.map(({ width }) => width)],
        lexical: FEATURES.flatMap((feature, at) => ("isLexical" in feature ? [at + 1] : [])),
        blank: new Array(FEATURES.length + 1).fill(0),
        columns: inventory.labels.length + 1,
        allowed: [...sets.keys()].map((set) => set.split(",").map(Number)),
      },
    };
  }
}
