import { FORMATS } from "@dabira/documents";
import { useState } from "preact/hooks";
import { useWindowEvent } from "../hooks/use-window-event.ts";
import { useWords } from "../hooks/use-words.ts";
import type { SourceFile } from "../state/sheet.ts";
import { FileButton } from "./controls.tsx";

interface Props {
  open(files: File[]): void;
  beingRead: readonly SourceFile[];
}

/** Opens each file that is chosen, or dropped anywhere on the page. */
export function DocumentsCard({ open, beingRead }: Props) {
  const { say } = useWords();
  const [isDragging, setDragging] = useState(false);

  function take(files: File[]): void {
    open(files);
    scrollTo({ top: 0 });
  }

  function onDrag(event: DragEvent): void {
    // Dragged text is left to the text box.
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(event.type === "dragover");
    if (event.type === "drop") take([...event.dataTransfer.files]);
  }
  useWindowEvent("dragover", onDrag);
  useWindowEvent("dragleave", onDrag);
  useWindowEvent("drop", onDrag);

  return (
    <section id="files" class={isDragging ? "card dragging" : "card"}>
      <h2>{say("files")}</h2>
      <p>{say("filesHint")}</p>
      <p>
        <bdi lang="en">{FORMATS.join(", ")}</bdi>
      </p>
      <FileButton onFiles={take}>{say("choose")}</FileButton>
      {beingRead.map(({ id, name }) => (
        <p key={id} role="status">
          {say("reading", { name })}
        </p>
      ))}
    </section>
  );
}
