import type { Language } from "dabira";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Corrector } from "../hooks/use-corrector.ts";
import { paragraphsOf } from "../state/pieces.ts";
import type { Proof, ProofPiece } from "../state/proof.ts";
import { isDoubt, type Reading, spellingOf, type Word } from "../state/reading.ts";
import { directionOf } from "../strings/words.ts";
import { actionFor } from "./keys.tsx";

const SELECTED = "selected-word";

const classOf = (word: Word): string | undefined =>
  word.correction !== undefined ? "corrected" : isDoubt(word) ? "doubt" : undefined;

/** Words are plain spans. A button would be laid out as one block, out of order beside text that runs the other way. */
function drawWords({ text, words }: Reading, selected: number | undefined) {
  const drawn = words.flatMap((word, at) => {
    const isSelected = word.source.start === selected;
    return [
      text.slice(words[at - 1]?.target.end ?? 0, word.target.start),
      // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names its active word
      <span
        key={word.source.start}
        role="option"
        id={isSelected ? SELECTED : undefined}
        class={classOf(word)}
        aria-selected={isSelected}
        data-offset={word.source.start}
      >
        {spellingOf(word)}
      </span>,
    ];
  });
  return <>{[...drawn, text.slice(words.at(-1)?.target.end ?? 0)]}</>;
}

/** `selected` is an offset in the piece. A piece that has not changed is not drawn again. */
function PieceText({ piece: { start, text, reading }, selected }: { piece: ProofPiece; selected?: number }) {
  const words = useMemo(() => reading && drawWords(reading, selected), [reading, selected]);
  return (
    <span class={reading ? undefined : "waiting"} data-start={start}>
      {words ?? text}
    </span>
  );
}

interface Props {
  proof: Proof;
  to: Language | undefined;
  isBusy: boolean;
  corrector: Corrector;
}

/** The result is one stop for the Tab key, and keys move among its words. */
export function ResultText({ proof, to, isBusy, corrector }: Props) {
  const place = corrector.selected?.place;
  useLayoutEffect(() => {
    document.getElementById(SELECTED)?.scrollIntoView({ block: "nearest" });
  }, [place?.start]);

  function onClick({ target }: MouseEvent): void {
    const word = (target as Element).closest<HTMLElement>("[data-offset]");
    const piece = word?.closest<HTMLElement>("[data-start]");
    corrector.select(word ? Number(piece!.dataset.start) + Number(word.dataset.offset) : undefined);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const action = actionFor(event, corrector, to);
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <div
      id="output"
      class="text"
      lang={to}
      dir={directionOf(to)}
      role="listbox"
      tabIndex={0}
      aria-labelledby="to"
      aria-busy={isBusy}
      aria-activedescendant={place && SELECTED}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {paragraphsOf(proof).map((paragraph, index) => (
        <div key={index}>
          {paragraph.map((piece, index) => (
            <PieceText
              key={index}
              piece={piece}
              selected={piece.start === place?.piece.start ? place.word.source.start : undefined}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
