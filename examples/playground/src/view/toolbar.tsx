import type { useDesk } from "../hooks/use-desk.ts";
import { useWindowEvent } from "../hooks/use-window-event.ts";
import { useWords } from "../hooks/use-words.ts";
import { closeDocument } from "../state/desk.ts";
import { Button, IconButton } from "./controls.tsx";
import { letterOf } from "./keys.tsx";

/** A one-line field keeps the browser's own undo, for what is being typed in it. */
const isField = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement && target.type === "text";

/** The open sheets, and undo. */
export function Toolbar({ desk, change, show, undo, redo }: ReturnType<typeof useDesk>) {
  const { say } = useWords();

  useWindowEvent("keydown", (event) => {
    const letter = letterOf(event);
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isField(event.target)) return;
    if (letter !== "z" && letter !== "y") return;
    event.preventDefault();
    (letter === "y" || event.shiftKey ? redo : undo)?.();
  });
  // This is how the browser's menu and a phone's keyboard ask.
  useWindowEvent("beforeinput", (event) => {
    if (!event.inputType.startsWith("history") || isField(event.target)) return;
    event.preventDefault();
    (event.inputType === "historyUndo" ? undo : redo)?.();
  });

  return (
    <div id="toolbar">
      <ul aria-label={say("sheets")}>
        {desk.sheets.map(({ file }, index) => (
          <li key={file?.id ?? ""}>
            <Button isPressed={index === desk.shown} onClick={() => show(index)}>
              <bdi>{file?.name ?? say("text")}</bdi>
            </Button>
            {file && (
              <IconButton
                icon="close"
                label={`${say("close")}: ${file.name}`}
                onClick={() => change((desk) => closeDocument(desk, index))}
              />
            )}
          </li>
        ))}
      </ul>
      <IconButton icon="undo" label={say("undo")} onClick={undo} />
      <IconButton icon="redo" label={say("redo")} onClick={redo} />
    </div>
  );
}
