import { byId, create, downloadLink } from "./dom.ts";
import { say } from "./locale.ts";
import { recall, remember } from "./storage.ts";

function stored(): Map<string, string> {
  const entries = Object.entries(recall("lexicon") ?? {});
  return new Map(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

/** The reader's own spellings, and their list on the page. */
export class Lexicon {
  entries = stored();

  constructor(private readonly onChange: () => void) {
    // The form that `dabira --lexicon` and the library take.
    byId("export").onclick = () =>
      downloadLink("lexicon.json", `${JSON.stringify(Object.fromEntries(this.entries), null, 2)}\n`).click();
    // Another tab's choices would otherwise be written over.
    addEventListener("storage", () => {
      this.entries = stored();
      this.show();
      onChange();
    });
  }

  /** With no spelling, it forgets the word. */
  set(word: string, spelling?: string): void {
    if (spelling) this.entries.set(word, spelling);
    else this.entries.delete(word);
    remember("lexicon", Object.fromEntries(this.entries));
    this.show();
    this.onChange();
  }

  show(): void {
    const items = Array.from(this.entries, ([word, spelling]) => {
      const onclick = (): void => {
        this.set(word);
        (byId("entries").querySelector("button") ?? byId("input")).focus();
      };
      const remove = create(
        "button",
        { className: "quiet", ariaLabel: `${say("remove")}: ${word}`, onclick },
        "×",
      );
      return create("li", {}, create("bdi", {}, word), "=", create("bdi", {}, spelling), remove);
    });
    byId("entries").replaceChildren(...items);
    byId<HTMLButtonElement>("export").disabled = items.length === 0;
  }
}
