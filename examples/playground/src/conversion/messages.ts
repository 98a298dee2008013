// What the page and its worker say to each other.
import type { Language } from "dabira";
import type { Lexicon, Settings } from "../state/desk.ts";
import type { Problem } from "../state/problem.ts";
import type { Corrected } from "../state/proof.ts";
import type { Reading } from "../state/reading.ts";

export interface Options extends Settings {
  to: Language;
  lexicon: Lexicon;
}

export interface DocumentSource {
  file: File;
  encoding?: string;
  /** Missing if it is to be detected. */
  from?: Language;
}

export interface Tasks {
  read(pieces: string[], options: Options): Promise<Reading[]>;
  /** Tajik with the letters that a Russian keyboard lacks. It is of the same length. */
  restoreLetters(text: string): Promise<string>;
  /** The words whose entries the library refuses. `read` does without those. */
  refusedEntries(lexicon: Lexicon): Promise<string[]>;
  /** A document's text, with a line for each paragraph. */
  readDocument(source: DocumentSource): Promise<{ text: string; from: Language }>;
  /** The document, with `corrected` in the place of its `text`. */
  writeDocument(source: DocumentSource, text: string, corrected: Corrected): Promise<Uint8Array<ArrayBuffer>>;
}

export interface Request<Task extends keyof Tasks = keyof Tasks> {
  id: number;
  task: Task;
  args: Parameters<Tasks[Task]>;
}

/** In bytes, over the files that the conversion in hand has asked for. */
export interface Download {
  loaded: number;
  /** Missing if the server does not say. */
  total?: number;
}

export type Reply =
  { id: number; result: unknown } | { id: number; problem: Problem } | { download: Download | undefined };
