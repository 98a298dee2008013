import type { AnalyzedWord, Language } from "dabira";
import { choose } from "./choices.ts";
import { convert } from "./converter.ts";
import { byId, create } from "./dom.ts";
import { acceptFiles } from "./files.ts";
import { Lexicon } from "./lexicon.ts";
import { offerLocales, say } from "./locale.ts";
import type { Results, Settings } from "./messages.ts";
import { EXAMPLES } from "./strings.ts";

/** Work that is quicker than this is not announced. */
const QUIET_MS = 250;

const input = byId<HTMLTextAreaElement>("input");
const output = byId("output");
const status = byId("status");
const source = byId<HTMLSelectElement>("from");
const formalize = byId<HTMLInputElement>("formalize");
const lexicon = new Lexicon(update);

let shown: Results["text"] = { from: undefined, lines: [] };
let latest: Promise<unknown> | undefined;
/** Which uncertain word takes the focus once the output is drawn again. */
let focusAt: number | undefined;

const other = (language: Language): Language => (language === "tg" ? "fa" : "tg");

const settings = (): Settings => ({
  from: (source.value as Language) || undefined,
  formalize: formalize.checked,
  lexicon: lexicon.entries,
});

function setStatus(text: string, className = ""): void {
  Object.assign(status, { textContent: text, className: `foot ${className}` });
}

function doubtButton(word: AnalyzedWord): HTMLButtonElement {
  const button = create("button", { className: "doubt", ariaHasPopup: "dialog" }, word.target.text);
  button.onclick = async () => {
    const spelling = await choose(word, button, output.lang);
    if (!spelling) return;
    focusAt = [...output.children].indexOf(button);
    lexicon.set(word.source.text, spelling);
  };
  return button;
}

function show(): void {
  const { from, lines } = shown;
  const content = new DocumentFragment();
  for (const [at, { text, doubts }] of lines.entries()) {
    let done = 0;
    for (const word of doubts) {
      content.append(text.slice(done, word.target.start), doubtButton(word));
      done = word.target.end;
    }
    content.append(text.slice(done) + (at < lines.length - 1 ? "\n" : ""));
  }
  output.replaceChildren(content);
  Object.assign(output, from ? { lang: other(from), dir: from === "tg" ? "rtl" : "ltr" } : { dir: "auto" });
  input.lang = from ?? document.documentElement.lang;
  input.dir = input.lang === "fa" ? "rtl" : "ltr";
  source.options[0]!.text = from && !source.value ? `${say(from)} · ${say("detected")}` : say("detect");
  byId("to").textContent = say(from ? other(from) : "result");
  byId<HTMLButtonElement>("copy").disabled = output.textContent === "";
  setStatus(output.children.length > 0 ? say("doubts") : "");
  if (focusAt !== undefined) ((output.children[focusAt] ?? byId("copy")) as HTMLElement).focus();
  focusAt = undefined;
}

async function update(): Promise<void> {
  formalize.ariaChecked = String(formalize.checked);
  const work = convert("text", input.value, settings());
  latest = work;
  output.ariaBusy = "true";
  const timer = setTimeout(() => setStatus(say("working")), QUIET_MS);
  const result = await work.catch((error: Error) => error);
  clearTimeout(timer);
  if (work !== latest) return;
  // An old output beside a new input would be taken for its conversion.
  shown = result instanceof Error ? { from: undefined, lines: [] } : result;
  show();
  if (result instanceof Error) setStatus(`${say("failed")} ${result.message}`, "error");
  output.ariaBusy = "false";
}

for (const control of [input, source, formalize]) control.oninput = update;

byId("swap").onclick = async () => {
  // The output must be that of the whole input before it takes its place.
  await update();
  const { from = input.value ? undefined : "tg" } = shown;
  if (!from || output.ariaBusy === "true") return;
  if (source.value || !input.value) source.value = other(from);
  input.value = output.textContent!;
  await update();
};

byId("example").onclick = () => {
  const language = settings().from ?? (document.documentElement.lang === "fa" ? "fa" : "tg");
  input.value = EXAMPLES[formalize.checked && source.value !== "tg" ? "colloquial" : language];
  return update();
};

byId("copy").onclick = async () => {
  // A page that is served over plain HTTP has no clipboard, so the text is left selected.
  getSelection()!.selectAllChildren(output);
  await navigator.clipboard?.writeText(output.textContent!);
  if (navigator.clipboard) setStatus(say("copied"));
};

acceptFiles(settings);
offerLocales(() => {
  show();
  lexicon.show();
});
void update();
