import { DabiraError } from "@dabira/core";
import { readLines } from "@dabira/core/node";
import { isFiniteVerb, keyOf, type Parse, type Reader, SPOKEN_WORDS } from "@dabira/formal/internal";
import { tokensOf, type Unit } from "./units.ts";

interface Part {
  form: string;
  lemma: string;
  upos: string;
}

/** A written word, and the parts that the annotators split it into. */
interface Word {
  form: string;
  parts: Part[];
}

const COLUMNS = ["id", "form", "lemma", "upos"];

async function* sentencesOf(path: string): AsyncGenerator<Word[]> {
  let columns: number[] | undefined;
  let sentence: Word[] = [];
  let lastPart = 0;
  for await (const lines of readLines(path)) {
    for (const line of lines) {
      if (!line.trim()) continue;
      const cells = line.split("\t").map((cell) => cell.trim());
      if (!columns) {
        columns = COLUMNS.map((name) => cells.findIndex((cell) => cell.toLowerCase() === name));
        if (!columns.includes(-1)) continue;
        const advice = `A treebank is a tab-separated file whose first line names ${COLUMNS.join(", ")}.`;
        throw new DabiraError(
          "INVALID_INPUT",
          `${path} has no column "${COLUMNS[columns.indexOf(-1)]}". ${advice}`,
        );
      }
      const [id = "", form = "", lemma = "", upos = ""] = columns.map((at) => cells[at]);
      const [first = 0, last] = id.split("-").map(Number);
      if (first === 1 && sentence.at(-1)?.parts.length) {
        yield sentence;
        sentence = [];
        lastPart = 0;
      }
      if (last || first > lastPart) sentence.push({ form, parts: [] });
      if (last) lastPart = last;
      else sentence.at(-1)?.parts.push({ form, lemma, upos });
    }
  }
  if (sentence.length > 0) yield sentence;
}

const keyIn = (text: string): string =>
  keyOf(
    tokensOf(text)
      .map((token) => token.text)
      .join(""),
  );

/** The word that a word's last part becomes when it is written apart, if it is such a clitic. */
function cliticOf({ form, lemma, upos }: Part): string | undefined {
  if (upos === "AUX") return { ه: "است", ن: "هستند", ان: "هستند", ین: "هستید", یین: "هستید" }[keyIn(form)];
  return upos !== "PRON" && ["را", "هم", "و"].includes(lemma) ? lemma : undefined;
}

/** Whether a parse says what the annotation says: the same stem, and the same clitic if any. */
function fits(parse: Parse, parts: readonly Part[]): boolean {
  const words = parse.text.split(" ");
  const last = parts.at(-1)!;
  const isCopula = parts.length > 1 && last.upos === "AUX";
  const clitic = parts.length > 1 ? cliticOf(last) : undefined;
  const written = parse.kind === "clitic" && words.length > 1 ? words.at(-1) : undefined;
  // After a vowel the copula is spelt ست, and the standard writes it apart only after a silent ه.
  if (written !== clitic && !(isCopula && !clitic && written === "است")) return false;

  const verb = parts.find(({ lemma }) => lemma.includes("#"));
  if (verb) {
    const isInfinitive = parse.verb?.ending.person === "infinitive";
    return !!parse.verb && !isInfinitive && verb.lemma.split("#")[0]!.endsWith(parse.stem);
  }
  const { lemma, upos } = parts[0]!;
  if (upos === "AUX") return parse.stem === "هست" || parse.text === "است";
  if (parse.verb && isFiniteVerb(parse.verb)) return false;
  const stem = keyIn(lemma === "داخل" && parts[0]!.form.startsWith("تو") ? "در" : lemma);
  const owns = last.upos === "PRON" && parts.length > 1;
  // Only a word's suffixes can follow its lemma: خون is no خونه.
  const isStem =
    keyOf(parse.stem) === stem ||
    (parse.suffixes.length === 0 && !owns && keyOf(parse.text).startsWith(stem));
  return isStem && (!owns || parse.suffixes.some(({ slot }) => slot === "owner"));
}

function formalOf(text: string, parts: readonly Part[], reader: Reader): string | undefined {
  const { options } = reader.read(text);
  const listed = SPOKEN_WORDS.get(keyOf(text));
  // The annotators left many spoken words as their own lemmas.
  if (listed && keyIn(parts[0]!.lemma) === keyOf(text) && !/^(?:تو|و|رو|روش|کی)$/.test(text))
    return undefined;
  const spelledOut = parts.map(({ lemma }) => keyIn(lemma)).join(" ");
  const exact = options.find((reading) => keyOf(reading.text) === spelledOut);
  if (exact && (exact.kind === "word" || !exact.verb)) return exact.text;
  if (options.length === 1 && options[0]!.isKnown) return options[0]!.text;
  const parses = reader.parses(text).sort((a, b) => a.cost - b.cost);
  const fitting = parses.filter((candidate) => fits(candidate, parts));
  const [parse] = fitting;
  // The annotation does not choose between زندگیم and زندگی‌ام.
  if (parse?.kind === "possessive" && fitting.some(({ kind }) => !kind)) return undefined;
  return parse && options.find((reading) => keyOf(reading.text) === keyOf(parse.text))?.text;
}

/** Reads a colloquial treebank with formal lemmas. A word's formal text is the reading that agrees with them. */
export async function* readTreebank(path: string, reader: Reader): AsyncGenerator<Unit[]> {
  for await (const sentence of sentencesOf(path)) {
    yield sentence.flatMap(({ form, parts }) => {
      const tokens = tokensOf(form);
      return tokens.map(({ text, isWord }) => {
        const isAnnotated = isWord && tokens.length === 1 && parts.length > 0;
        return {
          text,
          isWord,
          formal: isAnnotated ? formalOf(text, parts, reader) : isWord ? undefined : text,
        };
      });
    });
  }
}
