import type { Language } from "dabira";
import type { Corrector } from "../hooks/use-corrector.ts";
import { useWords } from "../hooks/use-words.ts";
import { choicesOf } from "../state/reading.ts";
import { focus } from "./dom.ts";

/** A key's Latin letter or digit. On a Tajik or Farsi layout, it is the one that the key has on an English one. */
export function letterOf({ key, code }: KeyboardEvent): string | undefined {
  return (/^[a-z\d]$/i.test(key) ? key : /^(?:Key|Digit)(.)$/.exec(code)?.[1])?.toLowerCase();
}

/** What a key does in the result. */
export function actionFor(event: KeyboardEvent, corrector: Corrector, to: Language | undefined) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  const { selected, select, toDoubt, toWord } = corrector;
  const rightward = to === "fa" ? -1 : 1;
  const actions: Record<string, () => void> = {
    ArrowDown: () => toDoubt(1),
    ArrowUp: () => toDoubt(-1),
    n: () => toDoubt(1),
    p: () => toDoubt(-1),
    ArrowRight: () => toWord(rightward),
    ArrowLeft: () => toWord(rightward === 1 ? -1 : 1),
    Escape: () => select(),
  };
  if (selected) {
    const { place, spell, switchEzafe, spellAlways } = selected;
    Object.assign(actions, { e: switchEzafe, a: spellAlways, Enter: () => focus("spelling") });
    if (place.word.correction) Object.assign(actions, { Backspace: () => spell(), Delete: () => spell() });
    for (const [at, { text }] of choicesOf(place.word).entries()) actions[at + 1] = () => spell(text);
  }
  return actions[letterOf(event) ?? event.key];
}

const KEYS = [
  ["↓ ↑ N P", "keyDoubts"],
  ["→ ←", "keyWords"],
  ["1–5", "keyChoose"],
  ["E", "ezafe"],
  ["Enter", "own"],
  ["A", "always"],
  ["Backspace", "revert"],
  ["Ctrl+Z", "undo"],
] as const;

export function KeysCard() {
  const { say } = useWords();
  return (
    <details class="card" id="keys">
      <summary>{say("keys")}</summary>
      <p>{say("keysHint")}</p>
      <dl>
        {KEYS.map(([keys, action]) => (
          <div key={action}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key} dir="ltr">
                  {key}
                </kbd>
              ))}
            </dt>
            <dd>{say(action)}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}
