import { otherLanguage } from "@dabira/core/internal";
import type { Corrector } from "../hooks/use-corrector.ts";
import { useWords } from "../hooks/use-words.ts";
import { choicesOf, spellingOf } from "../state/reading.ts";
import { directionOf } from "../strings/words.ts";
import { Button, IconButton } from "./controls.tsx";
import { focus } from "./dom.ts";

/** The focus goes back to the result after each action, so that its keys go on working. */
const thenBack = (action: () => void) => (): void => {
  action();
  focus("output");
};

/** What stands in the field, whether or not it has been saved. */
const typedSpelling = (): string | undefined =>
  document.querySelector<HTMLInputElement>("#spelling")!.value.trim() || undefined;

const Key = ({ children }: { children: string | number }) => (
  <span aria-hidden="true">
    <kbd>{children}</kbd>
  </span>
);

function OwnSpelling({ selected: { place, to, spell } }: { selected: NonNullable<Corrector["selected"]> }) {
  const { say } = useWords();
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    thenBack(() => spell(typedSpelling()))();
  }
  return (
    <form onSubmit={onSubmit}>
      <input
        // A new word, or a new spelling of it, starts the field afresh.
        key={`${place.start} ${spellingOf(place.word)}`}
        id="spelling"
        lang={to}
        dir={directionOf(to)}
        aria-label={say("own")}
        title={say("own")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        defaultValue={spellingOf(place.word)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onKeyDown={({ key }) => key === "Escape" && focus("output")}
      />
      <button type="submit">{say("save")}</button>
    </form>
  );
}

/** The ways to correct the selected word. */
export function WordBar({ corrector: { selected, select } }: { corrector: Corrector }) {
  const { say, percent } = useWords();
  if (!selected) {
    return (
      <div id="word" class="idle">
        <p>{say("pickWord")}</p>
      </div>
    );
  }
  const { place, to, spell } = selected;
  const { word } = place;
  return (
    <section id="word" aria-label={say("word")}>
      <div class="row">
        <h2>
          <bdi lang={otherLanguage(to)}>{word.source.text}</bdi>
        </h2>
        <div id="choices">
          {choicesOf(word).map(({ text, confidence }, at) => (
            <Button key={text} isPressed={text === spellingOf(word)} onClick={thenBack(() => spell(text))}>
              <Key>{at + 1}</Key>
              <bdi lang={to}>{text}</bdi>
              <small>{percent(confidence)}</small>
            </Button>
          ))}
        </div>
        <IconButton icon="close" label={say("close")} onClick={thenBack(() => select())} />
      </div>
      <div class="row actions">
        <OwnSpelling selected={selected} />
        <Button isPressed={selected.hasEzafe} onClick={thenBack(selected.switchEzafe)}>
          <Key>E</Key>
          {say("ezafe")}
        </Button>
        <Button onClick={thenBack(() => selected.spellAlways(typedSpelling()))}>
          <Key>A</Key>
          {say("always")}
        </Button>
        {word.correction && (
          <Button class="quiet" onClick={thenBack(() => spell())}>
            {say("revert")}
          </Button>
        )}
      </div>
    </section>
  );
}
