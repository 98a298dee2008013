// All that the editor has made or chosen. Each change gives a new desk, so an old one is a step of undo.
import type { LoanStyle } from "@dabira/core/internal";
import type { Sheet } from "./sheet.ts";

export interface Settings {
  formalize: boolean;
  loans: LoanStyle;
  /** Missing if verse is to be recognized. */
  verse?: boolean;
}

/** The form that `dabira --lexicon` and the library take. */
export type Lexicon = Readonly<Record<string, string>>;

export interface Desk {
  /** The typed text, and then the documents. */
  sheets: readonly Sheet[];
  /** Which of them is shown. */
  shown: number;
  settings: Settings;
  lexicon: Lexicon;
}

export const EMPTY_DESK: Desk = {
  sheets: [{ text: "", corrections: [] }],
  shown: 0,
  settings: { formalize: false, loans: "standard" },
  lexicon: {},
};

export const shownSheet = (desk: Desk): Sheet => desk.sheets[desk.shown]!;

export const withSheet = (desk: Desk, change: (sheet: Sheet) => Sheet): Desk => ({
  ...desk,
  sheets: desk.sheets.with(desk.shown, change(shownSheet(desk))),
});

/** Shows a document. One that is open already keeps its place, and its corrections if its text is the same. */
export function openDocument(desk: Desk, sheet: Sheet): Desk {
  const { id, name } = sheet.file!;
  const shown = desk.sheets.findIndex(
    ({ file, text }) => file?.id === id || (file?.name === name && text === sheet.text),
  );
  const old = desk.sheets[shown];
  if (!old) return { ...desk, sheets: [...desk.sheets, sheet], shown: desk.sheets.length };
  const corrections = old.text === sheet.text ? old.corrections : [];
  return { ...desk, sheets: desk.sheets.with(shown, { ...sheet, corrections }), shown };
}

export const closeDocument = (desk: Desk, index: number): Desk => ({
  ...desk,
  sheets: desk.sheets.toSpliced(index, 1),
  shown: desk.shown - Number(desk.shown >= index),
});

export const addEntries = (desk: Desk, entries: Lexicon): Desk => ({
  ...desk,
  lexicon: { ...desk.lexicon, ...entries },
});

/** Puts `entry` where the entry for `word` stood. With no `entry`, it forgets the word. */
export function replaceEntry(desk: Desk, word: string, entry?: [word: string, spelling: string]): Desk {
  const entries = Object.entries(desk.lexicon).flatMap((old) => {
    if (old[0] === word) return entry ? [entry] : [];
    return old[0] === entry?.[0] ? [] : [old];
  });
  return { ...desk, lexicon: Object.fromEntries(entries) };
}
