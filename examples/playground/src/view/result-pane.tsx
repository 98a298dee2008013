import type { Conversion } from "../hooks/use-conversion.ts";
import type { Corrector } from "../hooks/use-corrector.ts";
import { useFlash } from "../hooks/use-flash.ts";
import { useSteady } from "../hooks/use-steady.ts";
import { useWords } from "../hooks/use-words.ts";
import { Problem } from "../state/problem.ts";
import { countDoubts, resultOf, type Way } from "../state/proof.ts";
import { Button, IconButton } from "./controls.tsx";
import { focus } from "./dom.ts";
import { ResultText } from "./result-text.tsx";

interface Props {
  conversion: Conversion;
  corrector: Corrector;
  /** Given for a document. */
  download: (() => void) | undefined;
  report(problem: Problem): void;
}

function CopyButton({ conversion: { proof, progress }, report }: Pick<Props, "conversion" | "report">) {
  const { say } = useWords();
  const [isCopied, showCopied] = useFlash();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(resultOf(proof));
      showCopied();
    } catch {
      // A page that is served over plain HTTP has no clipboard.
      getSelection()!.selectAllChildren(document.getElementById("output")!);
      report(new Problem("notCopied"));
    }
  }

  return (
    <Button class="quiet" onClick={progress === 1 && proof.length > 0 ? copy : undefined}>
      {say(isCopied ? "copied" : "copy")}
    </Button>
  );
}

function Progress({ conversion: { progress, download, problem, retry } }: Pick<Props, "conversion">) {
  const { say } = useWords();
  if (problem) {
    return (
      <>
        <p role="alert">{say(problem.kind === "notLoaded" ? "notLoaded" : "failed")}</p>
        <Button onClick={retry}>{say("retry")}</Button>
      </>
    );
  }
  const label = download ? say("downloading", { n: download.loaded / 1e6 }) : say("converting");
  const share = download ? download.total && download.loaded / download.total : progress;
  return (
    <>
      <p>{label}</p>
      {share === undefined ? (
        <progress key="unknown" aria-label={label} />
      ) : (
        <progress aria-label={label} value={share} />
      )}
    </>
  );
}

function Doubts({ count, corrector }: { count: number; corrector: Corrector }) {
  const { say } = useWords();
  function go(way: Way): void {
    corrector.toDoubt(way);
    focus("output");
  }
  return (
    <>
      <p role="status">{count > 0 ? say("doubts", { n: count }) : say("noDoubts")}</p>
      <IconButton icon="up" label={say("previousDoubt")} onClick={count > 0 ? () => go(-1) : undefined} />
      <IconButton icon="down" label={say("nextDoubt")} onClick={count > 0 ? () => go(1) : undefined} />
    </>
  );
}

export function ResultPane({ conversion, corrector, download, report }: Props) {
  const { say } = useWords();
  const isFinished = conversion.progress === 1;
  const shown = useSteady(conversion, isFinished);
  const to = shown.options?.to;
  return (
    <section class="pane" id="result" aria-labelledby="to">
      <div class="bar">
        <h2 id="to">{say(to ?? "result")}</h2>
        <CopyButton conversion={conversion} report={report} />
        {download && (
          <Button class="main" onClick={isFinished ? download : undefined}>
            {say("download")}
          </Button>
        )}
      </div>
      <ResultText proof={shown.proof} to={to} isBusy={!isFinished} corrector={corrector} />
      <div class="foot">
        {shown.progress < 1 && <Progress conversion={shown} />}
        {shown.progress === 1 && to && shown.proof.length > 0 && (
          <Doubts count={countDoubts(shown.proof)} corrector={corrector} />
        )}
      </div>
    </section>
  );
}
