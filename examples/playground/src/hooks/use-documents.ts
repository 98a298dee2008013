import type { Language } from "dabira";
import { useState } from "preact/hooks";
import { ask } from "../conversion/client.ts";
import { openDocument } from "../state/desk.ts";
import { Problem, toProblem } from "../state/problem.ts";
import { correctedOf, type Proof } from "../state/proof.ts";
import type { Sheet, SourceFile } from "../state/sheet.ts";
import { findFile, holdFile } from "../storage.ts";
import { saveFile } from "../view/dom.ts";
import type { Change } from "./use-desk.ts";
import type { Notices } from "./use-notices.ts";

async function fileOf({ id }: SourceFile): Promise<File> {
  const file = await findFile(id);
  if (!file) throw new Problem("lostFile");
  return file;
}

/** Opens documents as sheets, and downloads them. */
export function useDocuments(change: Change, { report, askEncoding }: Notices) {
  const [beingRead, setBeingRead] = useState<readonly SourceFile[]>([]);

  async function read(source: SourceFile, from?: Language): Promise<void> {
    setBeingRead((others) => [...others, source]);
    try {
      const read = await ask("readDocument", { file: await fileOf(source), encoding: source.encoding, from });
      change((desk) => openDocument(desk, { ...read, corrections: [], file: source }));
    } catch (error) {
      const problem = toProblem(error, source.name);
      if (problem.kind !== "encoding") report(problem);
      else askEncoding(await fileOf(source), (encoding) => read({ ...source, encoding }, from));
    } finally {
      setBeingRead((others) => others.filter((other) => other !== source));
    }
  }

  async function open(files: readonly File[]): Promise<void> {
    for (const file of files) await read({ id: holdFile(file), name: file.name });
  }

  async function download({ file: source, from, text }: Sheet, proof: Proof): Promise<void> {
    const { name, encoding } = source!;
    try {
      const bytes = await ask(
        "writeDocument",
        { file: await fileOf(source!), encoding, from },
        text,
        correctedOf(proof),
      );
      saveFile(name.replace(/\.\w+$/, `.${from === "tg" ? "fa" : "tg"}$&`), bytes);
    } catch (error) {
      report(toProblem(error, name));
    }
  }

  return { beingRead, open, read, download };
}
