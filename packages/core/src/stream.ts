import { BlockCutter } from "./blocks.ts";
import { Detector } from "./detect.ts";
import type { Language } from "./language.ts";

export interface Block {
  text: string;
  /** The language of the whole text. Missing if that has no Tajik or Farsi. */
  language: Language | undefined;
}

/** Text with no letter at all cannot be held for ever: past this length, it goes on with no language. */
const LONGEST_WAIT = 2 ** 22;

/** Turns the pieces of a stream into blocks. It holds the first back until it knows what `detectLanguage` would say. */
export class BlockReader {
  private readonly cutter: BlockCutter;
  private readonly detector = new Detector();
  private held: string[] = [];
  private heldLength = 0;

  /** With `isEager`, the first line that has a letter decides, as someone at a terminal expects. */
  constructor(
    private language?: Language,
    private readonly isEager = false,
    holdsVerse = false,
  ) {
    this.cutter = new BlockCutter(holdsVerse);
  }

  add(piece: string): Block[] {
    for (const block of this.cutter.add(piece)) this.hold(block);
    return this.language || (!this.detector.language && this.heldLength > LONGEST_WAIT) ? this.release() : [];
  }

  end(): Block[] {
    for (const block of this.cutter.end()) this.hold(block);
    this.language ??= this.detector.language;
    return this.release();
  }

  private hold(block: string): void {
    this.held.push(block);
    this.heldLength += block.length;
    if (!this.language && (this.detector.add(block) || this.isEager)) this.language = this.detector.language;
  }

  private release(): Block[] {
    this.heldLength = 0;
    return this.held.splice(0).map((text) => ({ text, language: this.language }));
  }
}
