import type { Range } from "@dabira/core/internal";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Change } from "../hooks/use-desk.ts";
import { useWords } from "../hooks/use-words.ts";
import { withSheet } from "../state/desk.ts";
import { type Piece, paragraphsOf } from "../state/pieces.ts";
import { changeBetween, edit, type Sheet } from "../state/sheet.ts";
import { directionOf, type Locale } from "../strings/words.ts";
import { reveal } from "./dom.ts";

interface Props {
  sheet: Sheet;
  pieces: readonly Piece[];
  language: Locale;
  marked: Range | undefined;
  change: Change;
}

const KEYSTROKE = /^(?:insert(?:Composition)?Text|deleteContent)/;

function TextBox({ text, change }: { text: string; change: Change }) {
  const { say } = useWords();
  const box = useRef<HTMLTextAreaElement>(null);

  // After undo, the caret goes to where the text changed.
  useLayoutEffect(() => {
    const area = box.current!;
    if (area.value === text) return;
    const { start, text: added } = changeBetween(area.value, text);
    area.value = text;
    area.setSelectionRange(start + added.length, start + added.length);
  }, [text]);

  function onInput({ inputType, timeStamp }: InputEvent): void {
    const { value, selectionEnd } = box.current!;
    const { start, end } = changeBetween(text, value, selectionEnd);
    // Typing over a selection is a step of its own.
    const isKeystroke = KEYSTROKE.test(inputType) && end - start < 2;
    change(
      (desk) => withSheet(desk, (sheet) => edit(sheet, value, selectionEnd)),
      isKeystroke ? { kind: inputType, time: timeStamp } : undefined,
    );
  }

  return (
    <textarea
      id="input"
      ref={box}
      aria-label={say("input")}
      placeholder={say("input")}
      spellcheck={false}
      autocomplete="off"
      onInput={onInput}
    />
  );
}

function withMark({ start, text }: Piece, marked: Range | undefined) {
  if (!marked || marked.start < start || marked.start >= start + text.length) return text;
  const [first, end] = [marked.start - start, marked.end - start];
  return (
    <>
      {text.slice(0, first)}
      <mark>{text.slice(first, end)}</mark>
      {text.slice(end)}
    </>
  );
}

/** A text box cannot mark a word, so a copy of its text lies under it. A document has only the copy. */
export function SourceText({ sheet, pieces, language, marked, change }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const mark = frame.current!.querySelector("mark");
    if (mark) reveal(mark, frame.current!);
  }, [marked?.start]);

  return (
    <div class="text" ref={frame} lang={language} dir={directionOf(language)}>
      <div class="layers">
        <div class="copy" aria-hidden={!sheet.file}>
          {paragraphsOf(pieces).map((paragraph, index) => (
            <div key={index}>{paragraph.map((piece) => withMark(piece, marked))}</div>
          ))}
        </div>
        {!sheet.file && <TextBox text={sheet.text} change={change} />}
      </div>
    </div>
  );
}
