import { LINE_BREAKS } from "../letters.ts";
import type { Range } from "../mapped-text.ts";
import { signOf, signsAt } from "../signs.ts";
import type { Evidence } from "./evidence.ts";
import { hasOwnWord } from "./own-words.ts";

/** A sentence's end, a quote, a colon or a column: where writers often change language. */
const TURNS = '.!?؟…۔:«»“”„"|\\t';
const TURN = new RegExp(`[${TURNS}]`);
const QUOTE = /[«»“”„"]/;
/** These end a clause only between spaces. */
const DASHES = "-–—/";
const CLAUSE_END = signOf(new RegExp(`[${DASHES}${TURNS};؛()[\\]${LINE_BREAKS}]`));
const SPACED = /(?<!\S). /y;
const LINE_BREAK = new RegExp(`[${LINE_BREAKS}]`);

// These are log odds, chosen on the dev sets.
/** What a run of clauses needs to be taken for another language. */
const DOUBT = 3;
/** What it costs to change language at a turn, and at a dash or a bracket. So a short clause follows its neighbours. */
const SWITCH_AT_TURN = 2;
const SWITCH_ELSEWHERE = 5;
/** And beside a letter of another language, since a few words of Urdu can be Farsi words too. */
const SWITCH_BY_OTHER_LETTER = 7;
/** The odds of a clause that has a word of our own. */
const WITH_OWN_WORD = -5;

interface Clause extends Range {
  odds: number;
  hasOtherLetter: boolean;
}

/** A run in another language, and those before it. */
interface Run extends Range {
  before?: Run;
}

/** Where the clause that starts here ends. A pattern with this many characters takes several times as long. */
function endOfClause(text: string, start: number): number {
  for (let at = start; at < text.length; at++) {
    if ((signsAt(text, at) & CLAUSE_END) === 0) continue;
    SPACED.lastIndex = at;
    if (!DASHES.includes(text[at]!) || SPACED.test(text)) return at;
  }
  return text.length;
}

function switchCost(text: string, before: Clause, after: Clause): number {
  const gap = text.slice(before.end, after.start);
  if ((before.hasOtherLetter || after.hasOtherLetter) && !QUOTE.test(gap)) return SWITCH_BY_OTHER_LETTER;
  return TURN.test(gap) ? SWITCH_AT_TURN : SWITCH_ELSEWHERE;
}

/** The runs of a line's clauses that are best read as another language, by the Viterbi algorithm. */
function chooseRuns(text: string, clauses: readonly Clause[]): Range[] {
  // The best reading so far that ends in our own language, and the best that ends in another.
  let own: { score: number; run?: Run } = { score: 0 };
  let other: { score: number; run?: Run } = { score: -Infinity };
  for (const [at, { start, end, odds }] of clauses.entries()) {
    const cost = at === 0 ? 0 : switchCost(text, clauses[at - 1]!, clauses[at]!);
    const opened = { score: own.score - DOUBT - cost + odds, run: { start, end, before: own.run } };
    const continued = { score: other.score + odds, run: { ...other.run!, end } };
    if (other.score - cost > own.score) own = { score: other.score - cost, run: other.run };
    other = opened.score > continued.score ? opened : continued;
  }
  const ranges: Range[] = [];
  for (let { run } = other.score > own.score ? other : own; run; run = run.before) {
    ranges.push({ start: run.start, end: run.end });
  }
  return ranges.reverse();
}

/** The runs of clauses that the evidence puts in another language. Each line is judged alone. */
export function findOtherClauses(text: string, evidence: Evidence): Range[] {
  const found: Range[] = [];
  let clauses: Clause[] = [];
  let support = 0;
  for (let start = 0, end = 0; start <= text.length; start = end + 1) {
    end = endOfClause(text, start);
    let odds = evidence.weigh(text, start, end);
    if (odds > 0 && !evidence.hasOtherLetter && hasOwnWord(text.slice(start, end))) odds = WITH_OWN_WORD;
    if (evidence.words > 0) clauses.push({ start, end, odds, hasOtherLetter: evidence.hasOtherLetter });
    if (odds > 0) support += odds;
    if (end < text.length && !LINE_BREAK.test(text[end]!)) continue;
    if (support > DOUBT) for (const range of chooseRuns(text, clauses)) found.push(range);
    clauses = [];
    support = 0;
  }
  return found;
}
