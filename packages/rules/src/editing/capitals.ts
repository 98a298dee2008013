// The capitals that depend on Tajik words. Core gives one to every sentence that has its closing mark.
import { applyEdits, type Edit, findSentences, goesOn, matchesOf } from "@dabira/core/internal";
import { isFiniteVerb } from "./verbs.ts";

/** The start of a quotation, with the word or the colon before it. Or the start of speech after a colon and a dash. */
const QUOTED = /[«“„":](?:(?<=[«“„]|(?:^|[ (])")|(?<=:) [–—-] ?)(?=[а-ӿ])/g;
/** After these, a quotation is a word that is spoken of, not a title. */
const NAMES_A_WORD =
  /(?:^|[^а-ӿ])(?:вожа|калима|маъно|маъни|истилоҳ|мафҳум|ҳарф|шакл|ибора|феъл|лафз|пасванд|пешванд|реша|ҷонишин)(?:ҳо)?и $|» ?(?:,|ва|ё) $|(?:яъне|гӯё|ба истилоҳ) $/i;
/** What parts the halves of a line of verse, or the cells of a row. */
const WIDE_GAP = /\t+| {3,}| [/|*]+ /g;
const FIRST_LETTER = /^[^а-ӿЁА-Я\d۰-۹\ufffb\ufffc]{0,20}(?:[\d۰-۹]{1,3}[.)] )?(?=[а-ӿ](?!\)))/;
/** A headline with no verb has at least this many phrases: Сафари вазир / ба / Душанбе. */
const FEWEST_PHRASES = 3;
const SHORTEST_HALF_LINE = 4;
const MOST_LETTERS = 400;

/** Whether words with no closing mark are a clause or a headline, and not a lone word or noun phrase. */
function standsAlone(fragment: string): boolean {
  const words = fragment.slice(0, MOST_LETTERS).match(/[а-ӿЁА-Я\ufffb\ufffc]+/g) ?? [];
  if (words.length < 2) return false;
  const joins = (word: string, at: number): boolean =>
    /(?:и|.у|ю)$/.test(word) || word === "ва" || words[at + 1] === "ва";
  const phrases = words.filter((word, at) => !joins(word, at)).length;
  return (phrases >= FEWEST_PHRASES && !fragment.includes(",")) || words.some((word) => isFiniteVerb(word));
}

/** Gives a capital to quoted titles and speech, and to a last clause with no closing mark. The length stays. */
export function addCapitals(text: string): string {
  const places: number[] = [];
  let isTerm = false;
  for (const { 0: opening, index } of matchesOf(text, QUOTED)) {
    const named = NAMES_A_WORD.exec(text.slice(Math.max(0, index - 16), index))?.[0];
    // The rest of a list is of the same kind as its first.
    isTerm = named?.startsWith("»") ? isTerm : named !== undefined;
    if (!isTerm) places.push(index + opening.length);
  }
  if (!".!?…".includes(text.at(-1)!)) {
    const tail = findSentences(text).at(-1)?.end ?? 0;
    const gaps = matchesOf(text.slice(tail), WIDE_GAP);
    const starts = [tail, ...gaps.map((gap) => tail + gap.index + gap[0].length)];
    for (const [at, start] of starts.entries()) {
      if (at === 0 && start > 0 && goesOn(text, start)) continue;
      const fragment = text.slice(start, starts[at + 1]);
      const lead = FIRST_LETTER.exec(fragment)?.[0];
      const isVerse = starts.length === 2 && fragment.trim().split(" ").length >= SHORTEST_HALF_LINE;
      if (lead !== undefined && (isVerse || standsAlone(fragment))) places.push(start + lead.length);
    }
  }
  if (places.length === 0) return text;
  const edits = [...new Set(places)]
    .sort((a, b) => a - b)
    .map((start): Edit => ({ start, end: start + 1, text: text[start]!.toUpperCase() }));
  return applyEdits(text, edits);
}
