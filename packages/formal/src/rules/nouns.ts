import { parseTable, ZWNJ } from "@dabira/core/internal";
import type { EditKind, Parse } from "./parse.ts";
import { addTo, attach, keyOf } from "./spelling.ts";
import { listedParses } from "./stems.ts";
import { canFollow, SLOTS, SUFFIXES, type Suffix, suffixAfter } from "./suffixes.ts";
import plurals from "./tables/plurals.tsv";
import { SPOKEN_WORDS } from "./vocabulary.ts";
import { isA } from "./word-classes.ts";

/** A suffix as someone may write it. */
interface Spelling {
  suffix: Suffix;
  written: string;
  isSpoken: boolean;
  cost: number;
}

const spellingsOf = (slot: Suffix["slot"]): Spelling[] =>
  SUFFIXES.filter((suffix) => suffix.slot === slot).flatMap((suffix) => {
    const spoken = suffix.spoken.map((written, rank) => ({
      suffix,
      written,
      isSpoken: true,
      cost: suffix.cost + rank,
    }));
    const formal = { suffix, written: suffix.formal.replace("_", ""), isSpoken: false, cost: suffix.cost };
    return /^[^+]/.test(suffix.formal) ? [formal, ...spoken] : spoken;
  });

/** For each slot, by their last letters. */
const SPELLINGS = SLOTS.map((slot) => {
  const byLetter = new Map<string | undefined, Spelling[]>();
  for (const spelling of spellingsOf(slot)) addTo(byLetter, spelling.written.at(-1), spelling);
  return byLetter;
});

const KINDS: Partial<Record<Suffix["slot"], EditKind>> = {
  plural: "plural",
  owner: "possessive",
  clitic: "clitic",
};
const PLURAL_IN_AN = new Set(parseTable(plurals).flat());
/** The cost in bits of a silent ه that was left out. */
const ELISION = 1;

function extend(
  host: Parse,
  { suffix, isSpoken, cost }: Spelling,
  hasGap: boolean,
  isElided: boolean,
): Parse {
  const keepsGap =
    hasGap && /^[^_+]/.test(suffix.formal) && (suffix.slot === "degree" || host.text.endsWith("ی"));
  const change = isElided ? `${suffix.name}-e` : suffix.name;
  // The model tells parses apart by their suffixes, and leaves the stem to the costs.
  const earlier = host.changes.length > 0 && host.suffixes.length === 0 && isSpoken ? [] : host.changes;
  return {
    text: attach(host.text, (keepsGap ? "_" : "") + suffix.formal),
    cost: host.cost + cost + (isElided ? ELISION : 0),
    stem: host.stem,
    isKnown: host.isKnown,
    changes: isSpoken ? [...earlier, change] : host.changes,
    kind: isSpoken ? KINDS[suffix.slot] : host.kind,
    suffixes: [...host.suffixes, suffix],
  };
}

/** The suffix as it is spelt after the host's formal text, if it can follow the host as that was written. */
function fit(suffix: Suffix, host: Parse, written: string, isOneLetter: boolean): Suffix | undefined {
  if (host.suffixes.at(-1)?.name === "ezafe") return undefined;
  // Names end in any letter, so one letter is no sign of a suffix on an unknown word.
  if (!host.isKnown && host.suffixes.length === 0 && isOneLetter) return undefined;
  if (suffix.slot === "plural" && isA("no-plural", host.text)) return undefined;
  const isReplaced = host.kind === "word" && host.suffixes.length === 0;
  if (!isReplaced) return canFollow(suffix, host.text) ? suffix : undefined;
  if (!canFollow(suffix, written)) return undefined;
  return canFollow(suffix, host.text) ? suffix : suffixAfter(host.text, suffix);
}

/** دوستام is دوستانم. The ezafe's ی goes with the ها that it leant on. */
function withPluralInAn(parse: Parse): Parse {
  if (!PLURAL_IN_AN.has(parse.stem) || !parse.changes.includes("plural")) return parse;
  return {
    ...parse,
    text: parse.text.replace(/\u200c?ها(?:ست|ی)?/, (ending) => (ending.endsWith("ست") ? "ان است" : "ان")),
  };
}

/** Takes apart a word that is no finite verb: a stem, and a suffix from any of the slots. */
export function parseNoun(whole: string, parseStem: (word: string) => Parse[]): Parse[] {
  const stems = new Map<string, Parse[]>();

  function parse(word: string, slot: number): Parse[] {
    if (slot >= 0) return parseSlot(word, slot);
    if (!stems.has(word)) stems.set(word, parseStem(word));
    return stems.get(word)!;
  }

  function parseSlot(word: string, slot: number): Parse[] {
    const parses = [...parse(word, slot - 1)];
    const key = keyOf(word);
    for (const spelling of SPELLINGS[slot]!.get(word.at(-1)) ?? []) {
      const { suffix, written, isSpoken } = spelling;
      if (key.length - written.length < 2 || !word.endsWith(written)) continue;
      const hasGap = word.at(-written.length - 1) === ZWNJ;
      const rest = word.slice(0, -written.length - Number(hasGap));
      if (hasGap && isSpoken && suffix.slot === "plural") continue;
      for (const host of parse(rest, slot - 1)) {
        const fitted = fit(suffix, host, rest, isSpoken && written.length === 1);
        if (fitted) parses.push(extend(host, { ...spelling, suffix: fitted }, hasGap, false));
      }
      if (!isSpoken || !suffix.after.includes("e") || hasGap || rest.endsWith("ه")) continue;
      for (const host of parse(`${rest}ه`, -1)) {
        if (host.isKnown && canFollow(suffix, host.text)) parses.push(extend(host, spelling, false, true));
      }
    }
    const listed = SLOTS[slot] === "owner" ? SPOKEN_WORDS.get(key) : undefined;
    if (!listed || listed.inflects) return parses;
    return listed.isAlsoFormal ? [...listedParses(listed), ...parses] : listedParses(listed);
  }

  return parse(whole, SLOTS.length - 1).map(withPluralInAn);
}
