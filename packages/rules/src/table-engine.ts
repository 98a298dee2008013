import { type Conversion, FARSI_MARKS, type Language, parseTable, type SyncEngine, ZWNJ } from "@dabira/core";
import toFarsi from "./tables/to-fa.tsv";
import toTajik from "./tables/to-tg.tsv";

/** The replacement for each character code, or `undefined` for one that stays. */
function compile(table: string, dropped?: RegExp): (string | undefined)[] {
  const replacements = Array.from({ length: ZWNJ.charCodeAt(0) + 1 }, (_, code): string | undefined =>
    dropped?.test(String.fromCharCode(code)) ? "" : undefined,
  );
  for (const [from = "", to = ""] of parseTable(table)) {
    replacements[from.charCodeAt(0)] = to;
    replacements[from.toUpperCase().charCodeAt(0)] = to;
  }
  return replacements;
}

const compiled: Partial<Record<Language, (string | undefined)[]>> = {};

function substitute(segment: string, replacements: readonly (string | undefined)[]): Conversion {
  const alignment = new Uint32Array(segment.length + 1);
  let text = "";
  for (let index = 0; index < segment.length; index++) {
    text += replacements[segment.charCodeAt(index)] ?? segment[index];
    alignment[index + 1] = text.length;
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
