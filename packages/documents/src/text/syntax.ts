/** How a format spells text. */
export interface Syntax {
  /** Finds, with the `g` flag, what does not stand for itself: entities, escapes, wrapped lines, inline code. */
  coded?: RegExp;
  /** The text that a match stands for: `LITERAL` if it must stay whatever happens round it. */
  decode?(match: string): string;
  /** Spells new text. */
  escape(text: string): string;
}

export const PLAIN: Syntax = { escape: (text) => text };

export const isAscii = (source: string): boolean => !/[^\0-\x7f]/.test(source);

export const oneLine = (text: string): string => text.replace(/[\r\n]/g, " ");
