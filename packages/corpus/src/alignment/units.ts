import { DabiraError, findSentences } from "@dabira/core/internal";

export const UNITS = ["line", "sentence"] as const;

/** A line or a sentence, and the line where it starts, from 1. */
export interface Unit {
  text: string;
  line: number;
}

const MAX_UNITS = 1_000_000;
const MAX_UNIT_LENGTH = 10_000;

const isWordCut = (text: string): boolean => text.endsWith("\u00ad");

/** Lines are joined up to a blank one, since printed text breaks them anywhere. */
function sentencesOf(lines: readonly string[]): Unit[] {
  const units: Unit[] = [];
  let open: Unit | undefined;
  for (const [at, line] of lines.entries()) {
    if (!line.trim()) open = undefined;
    let done = 0;
    for (const end of [...findSentences(line).map((sentence) => sentence.end), undefined]) {
      const text = line.slice(done, end).trim();
      if (text && open)
        open.text = isWordCut(open.text) ? open.text.slice(0, -1) + text : `${open.text} ${text}`;
      else if (text) {
        open = { text, line: at + 1 };
        units.push(open);
      }
      if (open && open.text.length > MAX_UNIT_LENGTH) return units;
      if (end !== undefined) [open, done] = [undefined, end];
    }
  }
  return units;
}

export function unitsOf(
  edition: string | readonly string[],
  unit: (typeof UNITS)[number],
  name: string,
): Unit[] {
  const lines = typeof edition === "string" ? edition.split(/\r\n?|\n/) : edition;
  const units =
    unit === "sentence"
      ? sentencesOf(lines)
      : lines.map((text, at) => ({ text: text.trim(), line: at + 1 })).filter(({ text }) => text);
  const long = units.find(({ text }) => text.length > MAX_UNIT_LENGTH);
  if (long) {
    const other = unit === "line" ? "sentence" : "line";
    throw new DabiraError(
      "LIMIT_EXCEEDED",
      `The ${name} edition, line ${long.line}: this ${unit} has over ${MAX_UNIT_LENGTH} characters. Try --unit ${other}.`,
    );
  }
  if (units.length > MAX_UNITS)
    throw new DabiraError(
      "LIMIT_EXCEEDED",
      `The ${name} edition has over ${MAX_UNITS} ${unit}s. Align it in parts.`,
    );
  return units;
}
