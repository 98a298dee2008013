// The search for words that were typed with no space between them.
import { joinsForward, ZWNJ } from "@dabira/core/internal";
import { cheapest, type Parse } from "./parse.ts";
import { isFiniteVerb } from "./verbs.ts";
import { isA } from "./word-classes.ts";

/** Costs in bits: the rarest that a part may be, by its number of letters. Long parts are seldom words by chance. */
const RAREST = [0, 0, 11, 15, 17, 19, 21];
const EACH_SUFFIX = 4;
const MISSING_SPACE = 4;
const PLAIN_JOINT = 4;
/** With fewer letters, a name too often parts into a word and a verb. */
const LONG_PART = 3;

/** The changes of a parting whose words are all formal, and of any other. */
export const SPLIT = { formal: "split", spoken: "split-spoken" } as const;

interface Part {
  written: string;
  parse: Parse;
  /** Whether it was run into the part before after a letter that joins. Elsewhere a missing space does not show. */
  isSlip: boolean;
}

interface Parting {
  parts: Part[];
  cost: number;
  /** Whether a small word or a verb shows where any two parts meet. */
  isPhrase: boolean;
}

const isSmall = ({ written }: Part): boolean => isA("run-together", written);
const isLong = ({ written }: Part): boolean => written.length >= LONG_PART;
const isSpoken = ({ kind }: Parse): boolean => kind !== undefined && kind !== "spelling";

/** Compound nouns end in a verb's stem too, bare or with ی or ن: کتاب‌خوان, دست‌فروشی. These forms they never end in. */
export function isPlainlyVerb({ verb, kind }: Parse): boolean {
  if (!verb || !isFiniteVerb(verb)) return false;
  const { prefix, stem, ending } = verb;
  if (prefix.endsWith("می") || /^(?:یم|ید|ند)$/.test(ending.formal)) return true;
  return stem.tense === "past"
    ? ending.formal === "م"
    : (prefix !== "" || stem.formal === "کن") && (kind === "verb" || ending.formal === "م");
}

function isCommon({ written, parse }: Part): boolean {
  if (/^(?:ن?می|بی|ها|های)$/.test(written)) return false;
  // A half-space shows a compound, so بی‌ادبه does not start with بیاد.
  if (written.includes(ZWNJ) && !parse.text.includes(ZWNJ)) return false;
  const rarest = RAREST[Math.min(written.length, RAREST.length - 1)]!;
  return parse.cost <= rarest + (written.length > LONG_PART ? parse.suffixes.length * EACH_SUFFIX : 0);
}

/** A name or a compound can fall into words by chance, but seldom at a small word or a verb. */
function isJoint(first: Part, second: Part): boolean {
  const areLong = isLong(first) && isLong(second);
  if (second.isSlip) return areLong && (isSmall(first) || isPlainlyVerb(second.parse));
  if (isSmall(first) || isA("run-after", second.written)) return true;
  if (isPlainlyVerb(second.parse)) return isLong(first);
  return areLong && (isPlainlyVerb(first.parse) || isA("light-verb", second.parse.text));
}

/** The likeliest way to cut a run of letters into common words. `readPart` gives a part's likeliest known parse. */
export function parted(run: string, readPart: (written: string) => Parse | undefined): Parse | undefined {
  const upTo = new Map<number, Parting>([[0, { parts: [], cost: -MISSING_SPACE, isPhrase: false }]]);
  for (let end = 1; end <= run.length; end++) {
    if (run[end - 1] === ZWNJ || run[end] === ZWNJ) continue;
    const partings: Parting[] = [];
    for (const [start, { parts, cost, isPhrase }] of upTo) {
      const isSlip = start > 0 && joinsForward(run[start - 1]!);
      // A slip is rare, so only one before the last word is looked for.
      if ((isSlip && end < run.length) || end - start === run.length) continue;
      const written = run.slice(start, end);
      const parse = written.length > 1 || written === "و" ? readPart(written) : undefined;
      const part = parse && { written, parse, isSlip };
      if (!part || !(isSmall(part) || isCommon(part))) continue;
      const before = parts.at(-1);
      const isMarked = before !== undefined && isJoint(before, part);
      if (before && !isMarked && (isSlip || !isLong(before) || !isLong(part))) continue;
      partings.push({
        parts: [...parts, part],
        cost: cost + parse.cost + MISSING_SPACE + (before && !isMarked ? PLAIN_JOINT : 0),
        isPhrase: isPhrase || isMarked,
      });
    }
    if (partings.length > 0) upTo.set(end, cheapest(partings)!);
  }
  const { parts, cost = 0, isPhrase } = upTo.get(run.length) ?? {};
  if (!parts) return undefined;
  const last = parts.at(-1)!;
  const long = parts.filter(({ written }) => written.length > LONG_PART);
  if (!isPhrase && !long.some(({ parse }) => isSpoken(parse))) return undefined;
  // Any name can be cut into enough short words.
  if (parts.length > 2 && long.length === 0 && !isPlainlyVerb(last.parse) && !isSmall(parts[1]!))
    return undefined;
  const spoken = parts.some(({ parse }) => isSpoken(parse));
  return {
    ...last.parse,
    text: parts.map(({ parse }) => parse.text).join(" "),
    cost,
    changes: [spoken ? SPLIT.spoken : SPLIT.formal],
    kind: last.parse.kind === "verb" && isPlainlyVerb(last.parse) ? "verb" : "spelling",
  };
}
