import type { Edit, Range } from "@dabira/core/internal";
import { isFiniteVerb } from "./verbs.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

/** With these, ки is the end of one conjunction, and no comma parts them: вақте ки. */
const BEFORE_KI = setOf(
  "вақте ҳангоме то чунон чуноне ҳамчунон тавре зеро ё ҳамин гӯё ҳарчанд гарчанд гарчанде ҳар модом модоме чаро агар ва ки чун кош ҳоле чи хеле",
);
/** These make one conjunction with он ки or ин ки: барои он ки. */
const BEFORE_PRONOUN = setOf(
  "аз то ё ҳол барои ҷуз бе магар мисли на бо баъди вуҷуди ҳатто бидуни ва ҷойи монанди",
);
/** Besides ки, the conjunctions that open a new clause after a verb. */
export const TAKES_COMMA = setOf("ки аммо вале лекин зеро чунки балки");
/** These go on with the clause that a verb seemed to end. */
const GOING_ON = setOf("ва ё у ки ҳам");
/** A verb that needs another after it. */
const MODAL = /^(?:на)?(?:ме)?(?:хоҳ|тавон|хост)/;
/** A clause is not followed further than this, so that a line takes linear time. */
const MOST_WORDS = 40;

const WORDS_BEFORE = /(?:(\p{L}+) )?([\p{L}\p{N}\ufffb\ufffc»)]+) $/u;
const NEXT_WORD = /([^\p{L}.!?…:;]{0,40})(\p{L}+)/uy;

const commaAt = (index: number): Edit => ({ start: index, end: index, text: "," });

/** The words from `index` to the sentence's end, each with what lies before it. */
function wordsAfter(text: string, index: number): { gap: string; word: string; end: number }[] {
  const words = [];
  NEXT_WORD.lastIndex = index;
  for (let match = NEXT_WORD.exec(text); match && words.length < MOST_WORDS; match = NEXT_WORD.exec(text)) {
    words.push({ gap: match[1]!, word: match[2]!, end: NEXT_WORD.lastIndex });
  }
  return words;
}

/** Where a clause that starts at `index` ends, if the sentence goes on to a verb of its own and has no comma there. */
function clauseEnd(text: string, index: number): number | undefined {
  const words = wordsAfter(text, index);
  for (let at = 0; at < words.length - 1; at++) {
    const [{ word, end }, next] = [words[at]!, words[at + 1]!];
    if (word === "ки") return undefined;
    if (!isFiniteVerb(word)) continue;
    if (next.gap !== " " && next.gap !== " «") return undefined;
    // Two verbs in a row are one, as in шикаст хӯрд, unless the second ends the sentence.
    const isPair = isFiniteVerb(next.word) && at + 2 < words.length;
    if (GOING_ON.has(next.word) || MODAL.test(word) || isPair) continue;
    return words.slice(at + 1).some((later) => isFiniteVerb(later.word)) ? end : undefined;
  }
  return undefined;
}

/** Adds the commas that Tajik must have around a conjunction, where they are missing. */
export function addCommas(text: string, { start, end }: Range, edits: Edit[]): void {
  const hasComma = text[start - 2] === ",";
  const [, first = "", last] =
    WORDS_BEFORE.exec(
      hasComma
        ? `${text.slice(Math.max(0, start - 40), start - 2)} `
        : text.slice(Math.max(0, start - 40), start),
    ) ?? [];
  if (last === undefined) return;
  const before = last.toLowerCase();
  const followsVerb = isFiniteVerb(before);
  if (text.slice(start, end) !== "ки") {
    if (followsVerb && !hasComma) edits.push(commaAt(start - 1));
    return;
  }
  if (!/^ [^\s,.!?]/.test(text.slice(end, end + 2))) return;
  const isPronoun = before === "он" || before === "ин";
  const isConjunction =
    BEFORE_KI.has(before) || (isPronoun && (first === "" || BEFORE_PRONOUN.has(first.toLowerCase())));
  if (!hasComma && !isConjunction) edits.push(commaAt(start - 1));
  // A clause after the main verb runs to the sentence's end.
  const close = followsVerb ? undefined : clauseEnd(text, end);
  if (close !== undefined) edits.push(commaAt(close));
}

/** Farsi has no comma before که. */
export function dropComma(segment: string, alignment: Uint32Array, { start }: Range, edits: Edit[]): void {
  const comma = segment[start - 1] === "," ? start - 1 : start - 2;
  if (segment[comma] !== "," || !/^ ?$/.test(segment.slice(comma + 1, start))) return;
  edits.push({ start: alignment[comma]!, end: alignment[comma + 1]!, text: comma === start - 1 ? " " : "" });
}
