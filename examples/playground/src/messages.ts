// What the page and its worker say to each other.
import type { AnalyzedWord, Language } from "dabira";

export interface Settings {
  /** Missing if it is to be detected. */
  from: Language | undefined;
  formalize: boolean;
  lexicon: Map<string, string>;
}

export interface Line {
  text: string;
  /** Its uncertain words. */
  doubts: AnalyzedWord[];
}

export interface Results {
  text: { from: Language | undefined; lines: Line[] };
  file: { from: Language; content: Uint8Array<ArrayBuffer> } | { refusal: "unknown" | "noText" };
}

export interface Inputs {
  text: string;
  file: File;
}

export type Kind = keyof Inputs;

export type Request = { [K in Kind]: { id: number; kind: K; input: Inputs[K]; settings: Settings } }[Kind];

export type Reply = { id: number } & ({ progress: number } | { result: Results[Kind] } | { error: string });
