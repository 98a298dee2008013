import { useEffect, useState } from "preact/hooks";
import { keyOf, type Notice } from "../hooks/use-notices.ts";
import { useWords } from "../hooks/use-words.ts";
import { Button, IconButton } from "./controls.tsx";

const ENCODINGS = ["windows-1256", "windows-1251", "utf-16le"] as const;
const SAMPLED_BYTES = 2 ** 16;

/** The first words that are not ASCII, which show at a glance whether an encoding is the right one. */
const sampleOf = (bytes: ArrayBuffer, encoding: string): string =>
  /\P{ASCII}.{0,24}/u.exec(new TextDecoder(encoding).decode(bytes))?.[0] ?? "";

function Encodings({ file, choose }: { file: File; choose(encoding: string): void }) {
  const { say } = useWords();
  const [head, setHead] = useState(new ArrayBuffer(0));
  useEffect(() => {
    void file.slice(0, SAMPLED_BYTES).arrayBuffer().then(setHead);
  }, [file]);
  return (
    <div class="encodings">
      {ENCODINGS.map((encoding) => (
        <Button key={encoding} onClick={() => choose(encoding)}>
          <small>{say(encoding)}</small>
          <bdi>{sampleOf(head, encoding)}</bdi>
        </Button>
      ))}
    </div>
  );
}

export function NoticeList({ list, dismiss }: { list: readonly Notice[]; dismiss(notice: Notice): void }) {
  const { say } = useWords();
  return (
    <div id="notices">
      {list.map((notice) => {
        const { kind, name, line } = notice.problem;
        const { legacy } = notice;
        function choose(encoding: string): void {
          dismiss(notice);
          legacy!.read(encoding);
        }
        return (
          <div key={keyOf(notice)} class="notice">
            <p role="alert">
              {say(kind, { name })} {line && say("line", { n: line })}
            </p>
            <IconButton icon="close" label={say("close")} onClick={() => dismiss(notice)} />
            {legacy && <Encodings file={legacy.file} choose={choose} />}
          </div>
        );
      })}
    </div>
  );
}
