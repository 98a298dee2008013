import {
  type Conversion,
  createOffsets,
  FARSI_MARKS,
  type Language,
  parseTable,
  type SyncEngine,
  ZWNJ,
} from "@dabira/core/internal";
import toFarsi from "./tables/to-fa.tsv";
import toTajik from "./tables/to-tg.tsv";

/** For each character code, the one or two units that replace it, 16 bits each from the lowest, and their count. */
interface Replacements {
  units: Int32Array;
  counts: Uint8Array;
}

function compile(table: string, dropped?: RegExp): Replacements {
  const units = new Int32Array(0x10000).map((_, code) => code);
  const counts = new Uint8Array(0x10000).fill(1);
  for (let code = 0; dropped && code <= ZWNJ.charCodeAt(0); code++) {
    if (dropped.test(String.fromCharCode(code))) counts[code] = 0;
  }
  for (const [from = "", to = ""] of parseTable(table)) {
    for (const form of [from, from.toUpperCase()]) {
      units[form.charCodeAt(0)] = to.charCodeAt(0) | (to.charCodeAt(1) << 16);
      counts[form.charCodeAt(0)] = to.length;
    }
  }
  return { units, counts };
}

const compiled: Partial<Record<Language, Replacements>> = {};

/** A call takes only so many arguments. */
const MOST_UNITS = 8192;

// Units are gathered and made a string at once, which is several times faster than adding up strings.
function substitute(segment: string, { units, counts }: Replacements): Conversion {
  const alignment = createOffsets(segment.length + 1);
  let text = "";
  for (let start = 0; start < segment.length; start += MOST_UNITS) {
    const end = Math.min(segment.length, start + MOST_UNITS);
    const output = new Array<number>(2 * (end - start));
    const written = text.length;
    let count = 0;
    for (let index = start; index < end; index++) {
      const code = segment.charCodeAt(index);
      // Both are written and the next letter overwrites what does not count, since a branch costs more.
      output[count] = units[code]! & 0xffff;
      output[count + 1] = units[code]! >> 16;
      count += counts[code]!;
      alignment[index + 1] = written + count;
    }
    output.length = count;
    text += String.fromCharCode.apply(null, output);
  }
  return { text, alignment };
}

/**
 * Replaces each letter by a fixed one, whatever its neighbours. It is the baseline that other engines are
 * measured against, and is not fit to read.
 *
 * @example
 * tableEngine.convert(["китоб"], { to: "fa" })[0].text; // "کتاب"
 */
export const tableEngine: SyncEngine = {
  name: "table",
  convert(segments, { to }) {
    compiled[to] ??= to === "fa" ? compile(toFarsi) : compile(toTajik, new RegExp(`[${FARSI_MARKS}${ZWNJ}]`));
    return segments.map((segment) => substitute(segment, compiled[to]!));
  },
};
