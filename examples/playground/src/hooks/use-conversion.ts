import { type Language, otherLanguage } from "@dabira/core/internal";
import { useLayoutEffect, useMemo, useReducer, useState } from "preact/hooks";
import { ask, followDownloads, stopWorker } from "../conversion/client.ts";
import type { Download, Options } from "../conversion/messages.ts";
import { Queue } from "../conversion/queue.ts";
import { type Desk, shownSheet } from "../state/desk.ts";
import { piecesOf } from "../state/pieces.ts";
import type { Problem } from "../state/problem.ts";
import { type Proof, proofOf } from "../state/proof.ts";
import { unchanged } from "../state/reading.ts";
import { languageOf } from "../state/sheet.ts";

export interface Conversion {
  /** Both are missing while the text has no Tajik or Farsi. */
  from: Language | undefined;
  options: Options | undefined;
  proof: Proof;
  /** From 0 to 1. */
  progress: number;
  download: Download | undefined;
  problem: Problem | undefined;
  retry(): void;
}

/** Keeps the shown sheet converted. */
export function useConversion(desk: Desk): Conversion {
  const { settings, lexicon } = desk;
  const sheet = shownSheet(desk);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  const [queue] = useState(() => new Queue((pieces, options) => ask("read", pieces, options), redraw));
  const [download, setDownload] = useState<Download>();
  useLayoutEffect(() => followDownloads(setDownload), []);

  const from = useMemo(() => languageOf(sheet), [sheet]);
  const mayBeVerse = from === "fa" && settings.verse !== false;
  const pieces = useMemo(() => piecesOf(sheet.text, mayBeVerse), [sheet.text, mayBeVerse]);
  const options = useMemo(
    () => from && { ...settings, lexicon, to: otherLanguage(from) },
    [from, settings, lexicon],
  );
  // While drawing, so that a new text is never shown as if it were converted.
  useMemo(() => queue.want(pieces, options), [queue, pieces, options]);

  return {
    from,
    options,
    proof: proofOf(pieces, sheet.corrections, from ? (text) => queue.readingOf(text) : unchanged),
    progress: queue.progress,
    download,
    problem: queue.problem,
    retry() {
      stopWorker();
      queue.want(pieces, options);
      redraw();
    },
  };
}
