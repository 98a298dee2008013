import { parseTable } from "@dabira/core/internal";
import type { Piece } from "./pieces.ts";
import { attach, keyOf, listOf } from "./spelling.ts";
import { suffixAfter } from "./suffixes.ts";
import classTable from "./tables/restyle-classes.tsv";
import wordTable from "./tables/restyle-words.tsv";
import type { VerbForm } from "./verb-forms.ts";
import { isFiniteVerb } from "./verbs.ts";

const WRITTEN = new Map(parseTable(wordTable).map(([spoken = "", written = ""]) => [keyOf(spoken), written]));
const CLASSES = new Map(parseTable(classTable).map(([name, words]) => [name, new Set(listOf(words))]));
const isA = (name: string, word: string | undefined): boolean => CLASSES.get(name)!.has(word ?? "");

/** Whether speech puts this verb's goal after it. */
export const isMotion = ({ stem }: VerbForm): boolean => isA("motion", stem.past);

const TO_BE = {
  present: listOf("هستم هستی است هستیم هستید هستند"),
  past: listOf("بودم بودی بود بودیم بودید بودند"),
};
/** The most words that one change of structure takes in. */
const REACH = 6;

/** A rule reads a clause from one word on, and gives the words that replace its first `length`. */
type Rule = (
  clause: readonly Piece[],
  before: Piece | undefined,
) => { length: number; words: string[] } | undefined;

const textsOf = (pieces: readonly Piece[]): string[] => pieces.map(({ text }) => text);

/** A finite verb with nothing attached. */
function verbOf({ parse, text }: Piece): VerbForm | undefined {
  return parse?.verb && isFiniteVerb(parse.verb) && parse.suffixes.length === 0 && !text.includes(" ")
    ? parse.verb
    : undefined;
}

/** دارد می‌رود becomes در حال رفتن است. Where more than an object stands between the two, the auxiliary just goes. */
const progressive: Rule = ([first, ...rest], before) => {
  const helper = verbOf(first!);
  if (helper?.stem.past !== "داشت" || helper.prefix || helper.preverb || isA("had", before?.parse?.stem))
    return undefined;
  const at = rest.findIndex(verbOf);
  const main = at < 0 ? undefined : verbOf(rest[at]!);
  if (main?.prefix !== "می" || isA("stative", main.stem.past)) return undefined;
  if (main.ending.person !== helper.ending.person || main.stem.tense !== helper.stem.tense) return undefined;
  const between = textsOf(rest.slice(0, at));
  const isSimple =
    between.length < 2 && !between.some((word) => word.includes(" ") || isA("preposition", word));
  if (!isSimple) return { length: 2, words: [between[0]!] };
  const copula = TO_BE[main.stem.tense as keyof typeof TO_BE][Number(main.ending.person) - 1]!;
  return { length: at + 2, words: ["در حال", ...between, `${main.preverb}${main.stem.past}ن`, copula] };
};

/** می‌روم خانه becomes به خانه می‌روم: the written language ends a clause with its verb. */
const verbLast: Rule = ([first, ...goal], before) => {
  const verb = verbOf(first!);
  if (!verb || !isMotion(verb) || goal.length === 0 || goal.length > 3) return undefined;
  const followsNoun = before?.isWord && !isA("conjunction", before.text) && !before.text.endsWith("را");
  if (followsNoun && (isA("transitive", verb.stem.past) || isA("partner", before.text))) return undefined;
  if (goal.some(({ parse, kind }) => parse?.verb || kind === "clitic")) return undefined;
  if (goal.length > 1 && isA("adverb", goal[0]!.text) && goal[1]!.text !== "از") return undefined;
  const isPlace = isA("place", goal[0]!.parse?.stem);
  if (!isPlace && !isA("direction", goal[0]!.parse?.stem.split(" ")[0])) return undefined;
  return { length: goal.length + 1, words: [...(isPlace ? ["به"] : []), ...textsOf(goal), first!.text] };
};

/** یک چیزی says twice that the noun is indefinite. */
const oneArticle: Rule = ([first, noun]) =>
  first!.kind === "word" && first!.text === "یک" && noun?.parse?.suffixes.at(-1)?.name === "link"
    ? { length: 2, words: [noun.text] }
    : undefined;

function reworded(piece: Piece): Piece {
  const whole = WRITTEN.get(keyOf(piece.text));
  let text = whole ?? WRITTEN.get(keyOf(piece.parse?.stem ?? ""));
  // A compound's first half is not in its parse.
  if (!text || (!whole && piece.text !== piece.parse?.text)) return piece;
  for (const suffix of whole ? [] : piece.parse!.suffixes) {
    const fitted = suffixAfter(text, suffix);
    if (!fitted && suffix.name !== "ezafe") return piece;
    text = attach(text, fitted?.formal ?? "");
  }
  return { ...piece, text, kind: "restyle", alternatives: [] };
}

/** The words from `start` to the clause's end. Only plain spaces lie between them, so no layout can be lost. */
function clauseAt(pieces: readonly Piece[], start: number): Piece[] {
  let end = start + 1;
  const goesOn = (piece?: Piece) => piece?.isWord && piece.isClose && !isA("conjunction", piece.text);
  while (end - start <= REACH && goesOn(pieces[end])) end++;
  return pieces.slice(start, end);
}

/** Changes wording and word order to those of the written language. A change of order becomes one piece. */
export function restyle(formal: readonly Piece[]): Piece[] {
  const pieces = formal.map(reworded);
  const result: Piece[] = [];
  for (let at = 0; at < pieces.length; ) {
    const clause = pieces[at]!.isWord ? clauseAt(pieces, at) : undefined;
    const before = pieces[at]!.isClose ? pieces[at - 1] : undefined;
    const change =
      clause && (progressive(clause, before) ?? verbLast(clause, before) ?? oneArticle(clause, before));
    const taken = pieces.slice(at, at + (change?.length ?? 1));
    result.push(
      change
        ? {
            ...taken[0]!,
            end: taken.at(-1)!.end,
            text: change.words.join(" "),
            kind: "restyle",
            confidence: taken.reduce((product, { confidence }) => product * confidence, 1),
            alternatives: [],
          }
        : taken[0]!,
    );
    at += taken.length;
  }
  return result;
}
