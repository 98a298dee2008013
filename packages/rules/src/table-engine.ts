import {
  type Conversion,
  createOffsets,
  FARSI_MARKS,
  type Language,
  parseTable,
  type SyncEngine,
  ZWNJ,
} from "@dabira/core";
import toFarsi from "./tables/to-fa.tsv";
import toTajik from "./tables/to-tg.tsv";

/** For each character code, the units that replace it, 16 bits each from the lowest; `STAYS` if none do. */
type Replacements = Int32Array;
const STAYS = -1;

function compile(table: string, dropped?: RegExp): Replacements {
  const replacements = new Int32Array(0x10000).fill(STAYS);
  for (let code = 0; dropped && code <= ZWNJ.charCodeAt(0); code++) {
    if (dropped.test(String.fromCharCode(code))) replacements[code] = 0;
  }
  for (const [from = "", to = ""] of parseTable(table)) {
    for (const form of [from, from.toUpperCase()]) {
      replacements[form.charCodeAt(0)] = to.charCodeAt(0) | (to.charCodeAt(1) << 16);
    }
  }
  return replacements;
}

const compiled: Partial<Record<Language, Replacements>> = {};

/** A call takes only so many arguments. */
const MOST_UNITS = 8192;

// Units are gathered and made a string at once, which is several times faster than adding up strings.
function substitute(segment: string, replacements: Replacements): Conversion {
  const alignment = createOffsets(segment.length + 1);
  let text = "";
  for (let start = 0; start < segment.length; start += MOST_UNITS) {
    const end = Math.min(segment.length, start + MOST_UNITS);
    const units = new Array<number>(end - start);
    let count = 0;
    for (let index = start; index < end; index++) {
      const unit = segment.charCodeAt(index);
      const replacement = replacements[unit]!;
      if (replacement === STAYS) units[count++] = unit;
      else for (let rest = replacement; rest > 0; rest >>= 16) units[count++] = rest & 0xffff;
      alignment[index + 1] = text.length + count;
    }
    units.length = count;
    text += String.fromCharCode.apply(null, units);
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
