import { ask } from "../conversion/client.ts";
import type { Change } from "../hooks/use-desk.ts";
import { useFlash } from "../hooks/use-flash.ts";
import { useWords } from "../hooks/use-words.ts";
import { withSheet } from "../state/desk.ts";
import type { Problem } from "../state/problem.ts";
import { Button } from "./controls.tsx";

interface Props {
  text: string;
  change: Change;
  report(problem: Problem): void;
}

/** Puts Tajik's own letters back into the text. Each takes the place of one other, so the corrections hold. */
export function RestoreButton({ text, change, report }: Props) {
  const { say } = useWords();
  const [isWhole, showWhole] = useFlash();

  function put(restored: string): void {
    if (restored === text) showWhole();
    // What was typed while the worker was at it must not be lost.
    else
      change((desk) =>
        withSheet(desk, (sheet) => (sheet.text === text ? { ...sheet, text: restored } : sheet)),
      );
  }

  return (
    <Button class="quiet" onClick={() => ask("restoreLetters", text).then(put, report)}>
      {say(isWhole ? "nothingToRestore" : "restore")}
    </Button>
  );
}
