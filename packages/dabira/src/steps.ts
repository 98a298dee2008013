// The steps around an engine that the synchronous and the asynchronous facade share.
import {
  blocksOf,
  createJob,
  detectLanguage,
  type Language,
  otherLanguage,
  type Style,
  type SyncEngine,
} from "@dabira/core/internal";

/** The language to write: the one asked for, or else the one that the text is not in. */
export function directionOf(text: string, { to }: Partial<Style>): Language | undefined {
  const from = to ? undefined : detectLanguage(text);
  return to ?? (from && otherLanguage(from));
}

/** Spelt out, to spare each short text a spread. */
export function styleToward(to: Language, { digits, ezafe, revise }: Partial<Style>): Style {
  return { to, digits, ezafe, revise };
}

export function convertSync(engine: SyncEngine, text: string, style: Partial<Style>): string {
  const to = directionOf(text, style);
  if (!to) return text;
  let output = "";
  for (const block of blocksOf(text)) {
    const job = createJob(block, styleToward(to, style));
    output += job.finish(engine.convert(job.segments, { to })).text;
  }
  return output;
}
