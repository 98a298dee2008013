import { otherLanguage } from "@dabira/core/internal";
import { useConversion } from "../hooks/use-conversion.ts";
import { useCorrector } from "../hooks/use-corrector.ts";
import { useDesk } from "../hooks/use-desk.ts";
import { useDocuments } from "../hooks/use-documents.ts";
import { useNotices } from "../hooks/use-notices.ts";
import { useOffline } from "../hooks/use-offline.ts";
import { useWords } from "../hooks/use-words.ts";
import { shownSheet, withSheet } from "../state/desk.ts";
import { resultOf } from "../state/proof.ts";
import { IconButton } from "./controls.tsx";
import { DocumentsCard } from "./documents-card.tsx";
import { KeysCard } from "./keys.tsx";
import { LexiconCard } from "./lexicon-card.tsx";
import { NoticeList } from "./notice-list.tsx";
import { RestoreButton } from "./restore-button.tsx";
import { ResultPane } from "./result-pane.tsx";
import { SettingsBar } from "./settings-bar.tsx";
import { SourcePane } from "./source-pane.tsx";
import { Toolbar } from "./toolbar.tsx";
import { WordBar } from "./word-bar.tsx";

/** Holds the page's state, and hands each part what it needs. */
export function DeskView() {
  const { say } = useWords();
  const [noticeList, notices] = useNotices();
  const { desk, change, show, undo, redo } = useDesk(notices.report);
  const sheet = shownSheet(desk);
  const conversion = useConversion(desk);
  const corrector = useCorrector(sheet.text, conversion, change, notices.report);
  const documents = useDocuments(change, notices);
  const { from, proof, progress } = conversion;
  const isOffline = useOffline(progress < 1);

  function swap(): void {
    const turned = sheet.from || !sheet.text ? otherLanguage(from ?? "tg") : undefined;
    change((desk) => withSheet(desk, () => ({ text: resultOf(proof), from: turned, corrections: [] })));
  }

  return (
    <main>
      <NoticeList list={noticeList} dismiss={notices.dismiss} />
      <Toolbar desk={desk} change={change} show={show} undo={undo} redo={redo} />
      <div id="desk">
        <div id="panes">
          <SourcePane
            desk={desk}
            conversion={conversion}
            marked={corrector.selected?.place}
            change={change}
            readDocument={documents.read}
          />
          <IconButton
            id="swap"
            icon="swap"
            label={say("swap")}
            onClick={progress < 1 || sheet.file ? undefined : swap}
          />
          <ResultPane
            conversion={conversion}
            corrector={corrector}
            report={notices.report}
            download={sheet.file && (() => documents.download(sheet, proof))}
          />
        </div>
        <WordBar corrector={corrector} />
      </div>
      <SettingsBar settings={desk.settings} from={from} change={change}>
        {from === "tg" && !sheet.file && (
          <RestoreButton text={sheet.text} change={change} report={notices.report} />
        )}
      </SettingsBar>
      <div id="cards">
        <LexiconCard lexicon={desk.lexicon} change={change} report={notices.report} />
        <div>
          <DocumentsCard open={documents.open} beingRead={documents.beingRead} />
          <KeysCard />
        </div>
      </div>
      {isOffline && <p id="offline">{say("offline")}</p>}
    </main>
  );
}
