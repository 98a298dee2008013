import { type Edit, type Found, type Range, testAt } from "@dabira/core/internal";
import { isFiniteVerb } from "./verbs.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));

/** With these, ки is the end of one conjunction, and no comma parts them: вақте ки. */
const BEFORE_KI = setOf(
  "вақте ҳангоме то чунон чуноне ҳамчунон тавре зеро ё ҳамин гӯё ҳарчанд гарчанд гарчанде ҳар модом модоме чаро агар ва ки чун кош ҳоле чи хеле хусусан махсусан",
);
/** These make one conjunction with он ки or ин ки: барои он ки. */
const BEFORE_PRONOUN = setOf(
  "аз то ё ҳол барои ҷуз бе магар мисли на бо баъди вуҷуди ҳатто бидуни ва ҷойи монанди сабаби замми ҳоло зеро",
);
/** Besides ки, the conjunctions that open a new clause after a verb. */
const AFTER_VERB = "аммо вале лекин лек зеро чунки балки яъне то гӯё вагарна";
/** These open a clause that may also come before the main one. */
const LEADING = setOf("агар чун агарчи гарчи гарчанде ҳарчанд вақте ҳангоме");
export const CONJUNCTIONS = new Set(["ки", ...setOf(AFTER_VERB), ...LEADING]);
/** These go on with the clause that a verb seemed to end. */
const GOING_ON = setOf("ва ё у ки ҳам");
/** A verb that needs another after it. */
const MODAL = /^(?:на)?(?:ме)?(?:хоҳ|тавон|хост)/;
/** A clause is not followed further than this, so that a line takes linear time. */
const MOST_WORDS = 40;

const TAJIK = "а-ӿЁА-Я";
const FARTHEST = 40;
const isLetterAt = testAt(new RegExp(`[${TAJIK}]`));
const isGapAt = testAt(new RegExp(`[^${TAJIK}.!?…:;]`));
const isHostAt = testAt(new RegExp(`[${TAJIK}\\d\ufffb\ufffc»)]`));

/** A word, or what else a clause can hang on, that ends here. */
function wordBefore(text: string, end: number): string {
  let start = end;
  while (start > end - FARTHEST && isHostAt(text, start - 1)) start--;
  return text.slice(start, end).toLowerCase();
}

/** The next word of the sentence, and what lies before it. */
function wordAfter(text: string, index: number): { gap: string; word: string; end: number } | undefined {
  let start = index;
  while (start < index + FARTHEST && isGapAt(text, start)) start++;
  let end = start;
  while (isLetterAt(text, end)) end++;
  return end > start ? { gap: text.slice(index, start), word: text.slice(start, end), end } : undefined;
}

/** Where a clause that starts at `index` ends, if the sentence goes on to a verb of its own and has no comma there. */
function clauseEnd(text: string, index: number): number | undefined {
  let close: number | undefined;
  let next = wordAfter(text, index);
  for (let count = 0; next && count < MOST_WORDS; count++) {
    const { word, end } = next;
    next = wordAfter(text, end);
    if (word === "ки" && close === undefined) return undefined;
    if (!isFiniteVerb(word)) continue;
    if (close !== undefined) return close;
    if (next?.gap !== " " && next?.gap !== " «") return undefined;
    // Two verbs in a row are one, as in шикаст хӯрд, unless the second ends the sentence.
    const isPair = isFiniteVerb(next.word) && wordAfter(text, next.end) !== undefined;
    if (!GOING_ON.has(next.word) && !MODAL.test(word) && !isPair) close = end;
  }
  return undefined;
}

/** Two clauses can end at one place, as in агар касе ки…, and then they share a comma. */
function addComma(index: number, edits: Edit[]): void {
  if (!edits.slice(-4).some(({ start, text }) => start === index && text === ","))
    edits.push({ start: index, end: index, text: "," });
}

function closeClause(text: string, start: number, edits: Edit[]): void {
  const close = clauseEnd(text, start);
  if (close !== undefined) addComma(close, edits);
}

/** Adds the commas that Tajik must have around a conjunction, where they are missing. */
export function addCommas(text: string, { start, end, value }: Found<string>, edits: Edit[]): void {
  const hasComma = text[start - 2] === ",";
  const gap = start - (hasComma ? 2 : 1);
  const before = text[start - 1] === " " && gap > 0 ? wordBefore(text, gap) : "";
  const followsVerb = isFiniteVerb(before);
  if (value !== "ки") {
    if (followsVerb && !hasComma) addComma(gap, edits);
    if (LEADING.has(value) && (!followsVerb || hasComma) && (value !== "чун" || !before))
      closeClause(text, end, edits);
    return;
  }
  if (!before || text[end] !== " ") return;
  // In verse, з-он ки is аз он ки.
  const first =
    (before === "он" || before === "ин") &&
    (text[gap - 3] === "-" ? "" : wordBefore(text, Math.max(0, gap - 3)));
  const isConjunction =
    BEFORE_KI.has(before) || (first !== false && (first === "" || BEFORE_PRONOUN.has(first)));
  if (!hasComma && !isConjunction) addComma(gap, edits);
  // A clause after the main verb runs to the sentence's end.
  if (!followsVerb) closeClause(text, end, edits);
}

/** Farsi has no comma before که. */
export function dropComma(segment: string, alignment: Uint32Array, { start }: Range, edits: Edit[]): void {
  const comma = segment[start - 1] === "," ? start - 1 : start - 2;
  if (segment[comma] !== "," || (comma === start - 2 && segment[start - 1] !== " ")) return;
  edits.push({ start: alignment[comma]!, end: alignment[comma + 1]!, text: comma === start - 1 ? " " : "" });
}
