// The models run here, so that typing never waits for them.
import { convertDocument, formatOf, LIMITS } from "@dabira/documents";
import { createTransliterator, detectLanguage, formalize, type Language } from "dabira";
import type { Line, Reply, Request, Results, Settings } from "./messages.ts";

const THRESHOLD = 0.8;

const { align, analyze } = createTransliterator();

const optionsFor = (from: Language, { formalize, lexicon }: Settings) =>
  ({ to: from === "tg" ? "fa" : "tg", formalize: formalize && from === "fa", lexicon }) as const;

/** The lines of the text so far, so that a keystroke costs one line. */
let known = { key: "", lines: new Map<string, Line>() };
let typing: AbortController | undefined;

async function convertText(text: string, settings: Settings): Promise<Results["text"]> {
  typing?.abort();
  typing = new AbortController();
  const { signal } = typing;
  const from = settings.from ?? detectLanguage(text);
  if (!from) return { from, lines: [{ text, doubts: [] }] };
  const key = JSON.stringify([from, settings.formalize, [...settings.lexicon]]);
  const sources = text.split("\n");
  const kept =
    key === known.key
      ? sources.flatMap((source) =>
          known.lines.has(source) ? [[source, known.lines.get(source)!] as const] : [],
        )
      : [];
  const lines = new Map(kept);
  known = { key, lines };
  for (const source of sources) {
    if (lines.has(source)) continue;
    const { formalize: isColloquial, ...options } = optionsFor(from, settings);
    // In two steps, so that a choice is saved for the formal word, which is what a lexicon is matched against.
    const formal = isColloquial ? await formalize(source, { signal }) : source;
    const { text, words } = await analyze(formal, { ...options, signal });
    lines.set(source, {
      text,
      doubts: words.filter(({ confidence, target }) => confidence < THRESHOLD && target.text),
    });
  }
  return { from, lines: sources.map((source) => lines.get(source)!) };
}

async function convertFile(
  file: File,
  settings: Settings,
  report: (share: number) => void,
): Promise<Results["file"]> {
  const format = formatOf(file.name);
  if (!format) return { refusal: "unknown" };
  // One byte past the limit is enough for it to be refused.
  const bytes = new Uint8Array(await file.slice(0, LIMITS.zipBytes + 1).arrayBuffer());
  let hasText = false;
  const { from, content } = await convertDocument(bytes, {
    format,
    name: file.name,
    from: settings.from,
    convert: (text, from) => align(text, optionsFor(from, settings)),
    onProgress(done, total) {
      hasText = true;
      report(done / total);
    },
  });
  return from && hasText ? { from, content: content as Uint8Array<ArrayBuffer> } : { refusal: "noText" };
}

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data: { id, kind, input, settings } }: MessageEvent<Request>) => {
  const work =
    kind === "text"
      ? convertText(input, settings)
      : convertFile(input, settings, (progress) => reply({ id, progress }));
  work.then(
    (result) => reply({ id, result }),
    (error: Error) => reply({ id, error: error.message }),
  );
});
