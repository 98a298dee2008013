import type { Range } from "@dabira/core/internal";
import type { Language } from "dabira";
import type { Conversion } from "../hooks/use-conversion.ts";
import type { Change } from "../hooks/use-desk.ts";
import { useWords } from "../hooks/use-words.ts";
import { type Desk, shownSheet, withSheet } from "../state/desk.ts";
import { edit, type SourceFile } from "../state/sheet.ts";
import { EXAMPLES } from "../strings/examples.ts";
import { Button } from "./controls.tsx";
import { SourceText } from "./source-text.tsx";

interface Props {
  desk: Desk;
  conversion: Conversion;
  marked: Range | undefined;
  change: Change;
  readDocument(file: SourceFile, from: Language): void;
}

export function SourcePane({ desk, conversion: { from, proof }, marked, change, readDocument }: Props) {
  const { say, locale } = useWords();
  const sheet = shownSheet(desk);

  function chooseLanguage(chosen: Language | undefined): void {
    // Which paragraphs of a document are converted depends on its language.
    if (sheet.file) readDocument(sheet.file, chosen!);
    else change((desk) => withSheet(desk, (sheet) => ({ ...sheet, from: chosen })));
  }

  function showExample(): void {
    const isColloquial = desk.settings.formalize && sheet.from !== "tg";
    const text = EXAMPLES[isColloquial ? "colloquial" : (sheet.from ?? (locale === "fa" ? "fa" : "tg"))];
    change((desk) => withSheet(desk, (sheet) => edit(sheet, text)));
  }

  return (
    <section class="pane" id="source">
      <div class="bar">
        <select
          aria-label={say("from")}
          value={sheet.from ?? ""}
          onChange={({ currentTarget }) => chooseLanguage((currentTarget.value as Language) || undefined)}
        >
          {!sheet.file && (
            <option value="">
              {from && !sheet.from ? `${say(from)} · ${say("detected")}` : say("detect")}
            </option>
          )}
          <option value="tg">{say("tg")}</option>
          <option value="fa">{say("fa")}</option>
        </select>
        {!sheet.file && (
          <Button class="quiet" onClick={showExample}>
            {say("example")}
          </Button>
        )}
      </div>
      <SourceText sheet={sheet} pieces={proof} language={from ?? locale} marked={marked} change={change} />
    </section>
  );
}
