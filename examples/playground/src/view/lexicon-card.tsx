import { useEffect, useState } from "preact/hooks";
import { ask } from "../conversion/client.ts";
import type { Change } from "../hooks/use-desk.ts";
import { useWords } from "../hooks/use-words.ts";
import { addEntries, type Lexicon, replaceEntry } from "../state/desk.ts";
import { readLexicon } from "../state/entries.ts";
import { type Problem, toProblem } from "../state/problem.ts";
import { Button, FileButton, IconButton } from "./controls.tsx";
import { focus, saveFile } from "./dom.ts";

const MOST_SHOWN = 20;

function Entry(props: { word: string; spelling: string; isRefused: boolean; change: Change }) {
  const { say } = useWords();
  const { word, spelling, isRefused, change } = props;
  // An entry that is emptied is removed.
  const put = (...entry: [string, string]) =>
    change((desk) => replaceEntry(desk, word, entry.includes("") ? undefined : entry));
  function remove(): void {
    change((desk) => replaceEntry(desk, word));
    focus("entry-word");
  }
  // The fields are not controlled, so that a result that arrives does not wipe what is being typed.
  return (
    <li>
      <input
        key={word}
        dir="auto"
        aria-label={`${say("entryWord")}: ${word}`}
        defaultValue={word}
        onChange={({ currentTarget }) => put(currentTarget.value.trim(), spelling)}
      />
      <input
        key={`=${spelling}`}
        dir="auto"
        aria-label={`${say("entrySpelling")}: ${word}`}
        defaultValue={spelling}
        onChange={({ currentTarget }) => put(word, currentTarget.value.trim())}
      />
      <IconButton icon="close" label={`${say("remove")}: ${word}`} onClick={remove} />
      {isRefused && <p role="alert">{say("refusedEntry")}</p>}
    </li>
  );
}

/** The words whose entries the library cannot use. */
function useRefused(lexicon: Lexicon): readonly string[] {
  const [refused, setRefused] = useState<readonly string[]>([]);
  useEffect(() => {
    // If the worker fails, the result says so.
    if (Object.keys(lexicon).length > 0) ask("refusedEntries", lexicon).then(setRefused, () => {});
  }, [lexicon]);
  return refused;
}

interface Props {
  lexicon: Lexicon;
  change: Change;
  report(problem: Problem): void;
}

export function LexiconCard({ lexicon, change, report }: Props) {
  const { say } = useWords();
  const [word, setWord] = useState("");
  const [spelling, setSpelling] = useState("");
  const refused = useRefused(lexicon);
  const all = Object.entries(lexicon);
  const sought = word.trim().toLowerCase();
  // The newest come first.
  const found = all.filter((entry) => entry.join(" ").toLowerCase().includes(sought)).reverse();

  function add(event: SubmitEvent): void {
    event.preventDefault();
    change((desk) => addEntries(desk, { [word.trim()]: spelling.trim() }));
    setWord("");
    setSpelling("");
    focus("entry-word");
  }

  async function take(files: File[]): Promise<void> {
    for (const file of files) {
      try {
        const entries = readLexicon(new Uint8Array(await file.arrayBuffer()), file.name);
        change((desk) => addEntries(desk, entries));
      } catch (error) {
        report(toProblem(error, file.name));
      }
    }
  }

  const save = () => saveFile("lexicon.json", `${JSON.stringify(lexicon, null, 2)}\n`);

  return (
    <section id="lexicon" class="card">
      <h2>{say("lexicon")}</h2>
      <p>{say("lexiconHint")}</p>
      <form onSubmit={add}>
        <input
          id="entry-word"
          dir="auto"
          autocomplete="off"
          aria-label={say("entryWord")}
          placeholder={say("entryWord")}
          value={word}
          onInput={({ currentTarget }) => setWord(currentTarget.value)}
        />
        <input
          dir="auto"
          autocomplete="off"
          aria-label={say("entrySpelling")}
          placeholder={say("entrySpelling")}
          value={spelling}
          onInput={({ currentTarget }) => setSpelling(currentTarget.value)}
        />
        <button type="submit" disabled={!word.trim() || !spelling.trim()}>
          {say("add")}
        </button>
      </form>
      <ul>
        {found.slice(0, MOST_SHOWN).map(([word, spelling], row) => (
          <Entry
            key={row}
            word={word}
            spelling={spelling}
            isRefused={refused.includes(word)}
            change={change}
          />
        ))}
      </ul>
      {found.length > MOST_SHOWN && <p>{say("moreEntries", { n: found.length - MOST_SHOWN })}</p>}
      <div class="row">
        <FileButton onFiles={take}>{say("import")}</FileButton>
        <Button onClick={all.length > 0 ? save : undefined}>{say("export")}</Button>
      </div>
    </section>
  );
}
