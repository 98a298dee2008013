import type { AnalyzedWord } from "dabira";
import { byId, create } from "./dom.ts";
import { percent } from "./locale.ts";

const MARGIN = 8;

const dialog = byId<HTMLDialogElement>("choices");
const spelling = byId<HTMLInputElement>("spelling");

// A click on the backdrop has the dialog itself as its target.
dialog.onclick = ({ target }) => target === dialog && dialog.close();

dialog.onkeydown = (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops: Element[] = [...byId("readings").children, spelling];
  (stops.at((stops.indexOf(document.activeElement!) + step) % stops.length) as HTMLElement).focus();
};

/** Puts the dialog under the word, or over it if there is no room. */
function place(anchor: HTMLElement): void {
  const [word, { width, height }] = [anchor.getBoundingClientRect(), dialog.getBoundingClientRect()];
  const left = Math.min(
    word.left + (word.width - width) / 2,
    document.documentElement.clientWidth - width - MARGIN,
  );
  const top =
    word.bottom + height + 2 * MARGIN < innerHeight ? word.bottom + MARGIN : word.top - height - MARGIN;
  dialog.style.inset = `${Math.max(top, MARGIN)}px auto auto ${Math.max(left, MARGIN)}px`;
}

/** Offers a word's readings beside its button. Gives the spelling that was chosen, or nothing. */
export function choose(word: AnalyzedWord, anchor: HTMLElement, lang: string): Promise<string> {
  const readings = [{ text: word.target.text, confidence: word.confidence }, ...word.alternatives];
  const buttons = readings.map(({ text, confidence }) =>
    create(
      "button",
      { onclick: () => dialog.close(text) },
      create("bdi", { lang }, text),
      create("small", {}, percent(confidence)),
    ),
  );
  byId("word").textContent = word.source.text;
  byId("readings").replaceChildren(...buttons);
  byId("own").onsubmit = (event) => {
    event.preventDefault();
    dialog.close(spelling.value.trim());
  };
  spelling.value = "";
  dialog.returnValue = "";
  anchor.ariaExpanded = "true";
  dialog.showModal();
  place(anchor);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      anchor.ariaExpanded = "false";
      resolve(dialog.returnValue);
    };
  });
}
