import { convert } from "./converter.ts";
import { byId, create, downloadLink } from "./dom.ts";
import { say } from "./locale.ts";
import type { Settings } from "./messages.ts";

async function convertFile(file: File, settings: Settings): Promise<void> {
  const bar = create("progress", { ariaLabel: file.name });
  const item = create("li", {}, create("bdi", {}, file.name), bar);
  byId("downloads").prepend(item);
  item.scrollIntoView({ block: "nearest" });
  const fail = (reason: string, detail: string): void =>
    item.replaceChildren(create("span", { className: "error" }, `${reason} `, create("bdi", {}, detail)));
  try {
    const result = await convert("file", file, settings, (share) => {
      bar.value = share;
    });
    if ("refusal" in result) return fail(say(result.refusal), file.name);
    const link = downloadLink(
      file.name.replace(/\.\w+$/, `.${result.from === "tg" ? "fa" : "tg"}$&`),
      result.content,
    );
    item.replaceChildren(link);
    link.click();
  } catch (error) {
    fail(say("failed"), (error as Error).message);
  }
}

/** Converts and downloads each file that is chosen, or dropped anywhere on the page. */
export function acceptFiles(settings: () => Settings): void {
  const picker = byId<HTMLInputElement>("file");
  const take = (files: FileList): void => {
    for (const file of files) void convertFile(file, settings());
  };
  byId("choose").onclick = () => picker.click();
  picker.onchange = () => {
    take(picker.files!);
    // So that the same file can be chosen again.
    picker.value = "";
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      // Dragged text is left to the text box.
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", type === "dragover");
      if (type === "drop") take(event.dataTransfer.files);
    });
  }
}
