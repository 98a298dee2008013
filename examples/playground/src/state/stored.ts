// The desk as the browser keeps it. The lexicon is kept apart, because every tab shares it.
import * as v from "valibot";
import { type Desk, EMPTY_DESK, type Lexicon } from "./desk.ts";

/** Each key holds the version of its value's format. A new format takes a new key, and reads the old ones. */
export const KEYS = {
  desk: "dabira.v1.desk",
  lexicon: "dabira.v1.lexicon",
  locale: "dabira.v1.locale",
} as const;

const SHEET = v.object({
  text: v.string(),
  from: v.optional(v.picklist(["tg", "fa"])),
  corrections: v.array(v.object({ start: v.number(), end: v.number(), text: v.string() })),
  file: v.optional(v.object({ id: v.string(), name: v.string(), encoding: v.optional(v.string()) })),
});

const DESK = v.pipe(
  v.object({
    sheets: v.array(SHEET),
    shown: v.number(),
    settings: v.object({
      formalize: v.boolean(),
      loans: v.picklist(["standard", "literal"]),
      verse: v.optional(v.boolean()),
    }),
  }),
  v.check(({ sheets, shown }) => shown in sheets),
);

export const toStored = ({ sheets, shown, settings }: Desk): Omit<Desk, "lexicon"> => ({
  sheets,
  shown,
  settings,
});

export function lexiconFrom(stored: unknown): Lexicon {
  return Object.fromEntries(
    Object.entries(stored ?? {}).filter(([, spelling]) => typeof spelling === "string"),
  );
}

/** What cannot be read is left out, so that the page always opens. */
export function deskFrom(desk: unknown, lexicon: unknown): Desk {
  return { ...(v.is(DESK, desk) ? desk : EMPTY_DESK), lexicon: lexiconFrom(lexicon) };
}
