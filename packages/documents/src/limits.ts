import { DabiraError } from "@dabira/core";

const MIB = 2 ** 20;

/** A document is converted in memory, so anything past these is refused before the work starts. */
export const LIMITS = {
  /** The bytes of a text file, or of a zip's XML files once unzipped. */
  textBytes: 128 * MIB,
  /** The length of a YAML file, whose parser needs far more memory than the others. */
  yamlBytes: 16 * MIB,
  /** The bytes of a zip, and of all its files once unzipped. */
  zipBytes: 1024 * MIB,
  /** The files in a zip. */
  zipFiles: 65_535,
  /** The signs that part a document's text: line ends, tags, attributes, separators, escapes and the like. */
  marks: 4_000_000,
  /** Levels of elements, quotes, lists, arrays or objects. */
  nesting: 512,
  /** The marks of links, emphasis and tags in one paragraph of Markdown. */
  paragraphMarks: 10_000,
} as const;

/** Refuses a size over a limit. `what` is the start of a sentence, such as "it holds". */
export function checkSize(what: string, bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new DabiraError("LIMIT_EXCEEDED", `${what} more than the limit of ${limit / MIB} MiB.`);
}

const MARK = /\r\n?|[\n<=&,;|\t*_`[{]|\\[^u]/g;

/** Memory goes by these and not by bytes. Adds those of a source to `count`, and refuses too many. */
export function countMarks(source: string, count = 0): number {
  let total = count;
  for (MARK.lastIndex = 0; MARK.test(source); ) {
    if (++total <= LIMITS.marks) continue;
    const limit = `${LIMITS.marks / 1e6} million lines, tags and separators`;
    throw new DabiraError("LIMIT_EXCEEDED", `it has more than the limit of ${limit}.`);
  }
  return total;
}

export function checkNesting(depth: number): void {
  if (depth <= LIMITS.nesting) return;
  throw new DabiraError("LIMIT_EXCEEDED", `it is nested deeper than the limit of ${LIMITS.nesting} levels.`);
}
