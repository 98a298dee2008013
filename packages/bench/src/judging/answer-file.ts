import { statSync } from "node:fs";
import { DabiraError } from "@dabira/core";
import { openJournal } from "@dabira/core/node";
import { answerKey, isAnswer, type RankAnswer, type StudyHeader } from "./answers.ts";

export interface AnswerFile {
  header: StudyHeader;
  /** Those that it held when it was opened. */
  answers: readonly RankAnswer[];
  /** Returns when this answer, and every earlier one, is on disk under the file's name. */
  append(answer: RankAnswer): void;
}

/** Opens a study's file, or starts it with the header `fresh`. The caller must be its only writer. */
export function openAnswerFile(path: string, fresh: StudyHeader): AnswerFile {
  let journal = openJournal<StudyHeader, RankAnswer>(path, fresh, isAnswer);
  const { header } = journal;
  if (header.texts !== fresh.texts) {
    throw new DabiraError(
      "INVALID_INPUT",
      `${path} holds answers about other texts or systems. Name another file.`,
    );
  }
  const all = [...journal.records];
  const standing = new Map(all.map((answer) => [answerKey(answer), JSON.stringify(answer.ranking)]));

  function stamp(): string {
    const file = statSync(path, { throwIfNoEntry: false });
    return `${file?.ino} ${file?.size} ${file?.mtimeMs}`;
  }
  let asLeft = stamp();

  /** Writes again whatever is missing from a file that was moved, deleted or replaced by an older copy. */
  function restore(): void {
    journal = openJournal<StudyHeader, RankAnswer>(path, header, isAnswer);
    if (journal.header.secret !== header.secret) {
      throw new DabiraError("FILE_ERROR", `${path} now holds another study. Move that file away.`);
    }
    const present = new Set(journal.records.map((answer) => JSON.stringify(answer)));
    for (const answer of all) if (!present.has(JSON.stringify(answer))) journal.append(answer);
  }

  return {
    header,
    answers: [...all],
    append(answer) {
      if (stamp() !== asLeft) restore();
      const ranking = JSON.stringify(answer.ranking);
      // The page sends an answer again if the server died before acknowledging it.
      if (standing.get(answerKey(answer)) !== ranking) {
        journal.append(answer);
        all.push(answer);
        standing.set(answerKey(answer), ranking);
      }
      asLeft = stamp();
    },
  };
}
