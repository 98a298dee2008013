import type { Language } from "./language.ts";
import type { Edit, Range } from "./mapped-text.ts";
import { applyEdits } from "./mapped-text.ts";
import { createOffsets } from "./offsets.ts";

export interface Reading {
  text: string;
  /** The estimated chance, from 0 to 1, that this reading is right. */
  confidence: number;
}

/** By default, a word with less confidence is shown to a proofreader. */
export const DOUBT_THRESHOLD = 0.9;

/** What an engine weighed for one word of a segment. */
export interface WordChoice extends Range {
  confidence: number;
  /** The readings that it passed over, best first. */
  alternatives: Reading[];
}

/** An engine's answer for one segment. */
export interface Conversion {
  text: string;
  /** For each index of the segment, and for its end, where its output starts in `text`. Never decreasing. */
  alignment?: Uint32Array;
  /** In order. Only needed when the request says `explain`. */
  words?: WordChoice[];
}

export interface EngineRequest {
  to: Language;
  explain?: boolean;
  /** A slow engine should stop, and throw the reason, soon after this is aborted. */
  signal?: AbortSignal;
}

/**
 * Turns the letters of one script into the other's. A segment is one normalized line with at least one letter.
 * Whatever else it holds (digits, punctuation, the masks `LITERAL` and `FOREIGN`) must come back in order.
 */
export interface Engine {
  readonly name: string;
  convert(segments: readonly string[], request: EngineRequest): Conversion[] | Promise<Conversion[]>;
  /** Frees what the engine has loaded. */
  dispose?(): void | Promise<void>;
}

/** The engines that come with dabira. Whatever opens an engine by name has an entry for each. */
export const ENGINE_NAMES = ["neural", "lite", "table"] as const;

export type EngineName = (typeof ENGINE_NAMES)[number];

export interface SyncEngine extends Engine {
  convert(segments: readonly string[], request: EngineRequest): Conversion[];
}

/** Edits a conversion's text, and moves its alignment along. Text put at a point joins what is before it. */
export function editConversion(conversion: Conversion, edits: readonly Edit[]): Conversion {
  if (edits.length === 0) return conversion;
  const text = applyEdits(conversion.text, edits);
  const before = conversion.alignment;
  if (!before) return { ...conversion, text };
  const alignment = createOffsets(before.length);
  const { length } = before;
  let at = 0;
  let shift = 0;
  for (const { start, end, text: written } of edits) {
    for (; at < length && before[at]! <= start && before[at]! < end; at++)
      alignment[at] = before[at]! + shift;
    for (; at < length && before[at]! < end; at++) alignment[at] = start + shift;
    shift += written.length - (end - start);
  }
  for (; at < length; at++) alignment[at] = before[at]! + shift;
  return { text, alignment, words: conversion.words };
}
