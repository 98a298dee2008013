import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Desk } from "../state/desk.ts";
import { record, redo, type Stroke, startHistory, throughout, undo } from "../state/history.ts";
import { Problem } from "../state/problem.ts";
import { deskFrom, KEYS, lexiconFrom, toStored } from "../state/stored.ts";
import { keepFiles, recall, remember } from "../storage.ts";
import { useWindowEvent } from "./use-window-event.ts";

/** Makes one step of undo. */
export type Change = (change: (desk: Desk) => Desk, stroke?: Stroke) => void;

/** A reloaded tab gets its own desk back, and a new tab gets the last one that any tab had. */
const storedDesk = (): Desk =>
  deskFrom(recall(KEYS.desk, "sessionStorage") ?? recall(KEYS.desk), recall(KEYS.lexicon));

const fileIds = ({ sheets }: Desk): string[] => sheets.flatMap(({ file }) => file?.id ?? []);

/** Writes only what has changed, so that a tab which is not in use never writes over another's work. */
async function keep(before: Desk, desk: Desk): Promise<void> {
  const areKept = desk.lexicon === before.lexicon ? [] : [remember(KEYS.lexicon, desk.lexicon)];
  if (desk.sheets !== before.sheets || desk.shown !== before.shown || desk.settings !== before.settings) {
    areKept.push(remember(KEYS.desk, toStored(desk), "sessionStorage"), remember(KEYS.desk, toStored(desk)));
  }
  await keepFiles(fileIds(before), fileIds(desk));
  if (areKept.includes(false)) throw new Error("The browser's storage is full or closed.");
}

/** The desk, with undo, kept in the browser as it changes. */
export function useDesk(report: (problem: Problem) => void) {
  const [history, setHistory] = useState(() => startHistory(storedDesk()));
  const desk = history.present;

  const kept = useRef(desk);
  useLayoutEffect(() => {
    if (desk !== kept.current) keep(kept.current, desk).catch(() => report(new Problem("notKept")));
    kept.current = desk;
  }, [desk, report]);

  // Another tab's entries would otherwise be written over.
  useWindowEvent("storage", ({ key }) => {
    if (key !== KEYS.lexicon) return;
    const lexicon = lexiconFrom(recall(key));
    setHistory((history) => throughout(history, (desk) => ({ ...desk, lexicon })));
  });

  const change: Change = (change, stroke) =>
    setHistory((history) => record(history, change(history.present), stroke));

  return {
    desk,
    change,
    /** Looking at another sheet is no step of undo. */
    show: (shown: number) =>
      setHistory(({ past, present, future }) => ({ past, present: { ...present, shown }, future })),
    undo: history.past.length > 0 ? () => setHistory(undo) : undefined,
    redo: history.future.length > 0 ? () => setHistory(redo) : undefined,
  };
}
