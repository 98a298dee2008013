// Text and references that are meant to be formal have spoken words in them, which would teach the model to keep those.
import type { Reader } from "@dabira/formal/internal";
import type { Unit } from "./units.ts";

/** In bits, how much likelier a spoken verb or word must be than the same letters as a formal word. */
const MARGIN = 4;
const HEADWORD_MARGIN = 9;
/** A stretch of text mixes in speech if this many of the lines within reach have a spoken word. */
const MIXED = 5;
const REACH = 20;

function isPlainlySpoken({ text, isWord }: Unit, reader: Reader): boolean {
  if (!isWord) return false;
  const { options, kept } = reader.read(text);
  const { kind, label, cost, isKnown } = options[0]!;
  if (!kept) return kind !== "spelling";
  const isSure = kind === "verb" || kind === "word" || (kind === "possessive" && /[متش]ون/.test(text));
  const margin = reader.lexicon.words.get(kept.stem)?.wordClass ? HEADWORD_MARGIN : MARGIN;
  return isSure && isKnown && !label.startsWith("split") && cost + margin <= kept.cost;
}

/** Whether each line is a model of formal text: it quotes no speech, and does not lie among lines that do. */
export function findFormalLines(lines: readonly (readonly Unit[])[], reader: Reader): boolean[] {
  const spoken = lines.map((line) => line.some((unit) => isPlainlySpoken(unit, reader)));
  return spoken.map(
    (isSpoken, at) =>
      !isSpoken && spoken.slice(Math.max(0, at - REACH), at + REACH).filter(Boolean).length < MIXED,
  );
}

/** A spoken word that a person left as it was is taken for an oversight, and teaches nothing. */
export const withoutOversights = (line: readonly Unit[], reader: Reader): Unit[] =>
  line.map((unit) =>
    unit.formal === unit.text && isPlainlySpoken(unit, reader) ? { ...unit, formal: undefined } : unit,
  );
