import {
  type Aligned,
  type Conversion,
  DabiraError,
  describe,
  type EngineRequest,
  is,
  joinAligned,
  type Language,
  otherLanguage,
  pause,
  toSegment,
} from "@dabira/core/internal";
import { hasLetters, isFaithful } from "./faithful.ts";
import { piecesOf, show } from "./pieces.ts";
import { restore } from "./restore.ts";

export interface Answer {
  status: "complete" | "empty" | "cut-off" | "refused";
  text: string;
}

/** A model that takes a text and writes another, with no promise of what it keeps. */
export interface Writer {
  name: string;
  /** Longer lines are cut, at the end of a sentence if there is one. */
  maxCharacters: number;
  write(texts: readonly string[], signal?: AbortSignal): Promise<Answer[]>;
}

/** Where to cut off a reply that loops. No answer has twice its source's bytes, and no token is under a byte. */
export const tokenLimit = (source: string): number => 2 * Buffer.byteLength(source) + 32;

export interface Failure {
  /** What the model was shown. */
  source: string;
  reply: string;
  /** An `unfaithful` reply leaves out or adds words, or is in the wrong script. */
  reason: Exclude<Answer["status"], "complete"> | "unfaithful";
}

export interface RewriteOptions {
  /** Default: `transliterate`. */
  task?: "transliterate" | "formalize";
  /** Gives the text to use for a reply that failed; `source` leaves the line as it is. By default, it throws. */
  onFailure?: (failure: Failure) => string;
}

export const REWRITE_OPTIONS = { task: is.oneOf(["transliterate", "formalize"]), onFailure: is.callback };

const unchanged = (text: string): Aligned => ({
  text,
  alignment: new Uint32Array(text.length + 1).map((_, index) => index),
});

/** Does an engine's work with a writer, whose replies are checked, and given the source's marks and masks. */
export async function rewrite(
  writer: Writer,
  segments: readonly string[],
  request: EngineRequest,
  { task, onFailure }: RewriteOptions,
): Promise<Conversion[]> {
  const to: Language = task === "formalize" ? "fa" : request.to;
  const from = task === "formalize" ? "fa" : otherLanguage(to);
  const lines = segments.map((segment) => piecesOf(segment, writer.maxCharacters));
  const sources = [...new Set(lines.flat().map(show))].filter((source) => hasLetters(source, from));
  const written = await writer.write(sources, request.signal);
  const answers = new Map(sources.map((source, index) => [source, written[index]!]));

  function convert(piece: string): Aligned {
    const source = show(piece);
    const answer = answers.get(source);
    if (!answer) return unchanged(piece);
    let reply = answer.text;
    if (answer.status !== "complete" || !isFaithful(source, reply, from, to)) {
      const reason = answer.status === "complete" ? "unfaithful" : answer.status;
      if (!onFailure) {
        const about = `${describe(source.slice(0, 80))} was ${reason}: ${describe(reply.slice(0, 80))}`;
        throw new DabiraError("ENGINE_FAILED", `The reply of ${writer.name} to ${about}.`);
      }
      reply = onFailure({ source, reply, reason });
      if (reply === source) return unchanged(piece);
    }
    // The limit keeps the cost of aligning a runaway reply in step with its source.
    return restore(piece, toSegment(reply.slice(0, 10 * piece.length + 200), to).text, from, to);
  }

  const conversions: Conversion[] = [];
  for (const pieces of lines) {
    const parts: Aligned[] = [];
    for (const piece of pieces) {
      await pause(request.signal);
      parts.push(convert(piece));
    }
    conversions.push(joinAligned(parts));
  }
  return conversions;
}
