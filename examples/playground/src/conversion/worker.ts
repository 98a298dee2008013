// The models run here, so that typing never waits for them.
import { analyze, createTransliterator, restoreLetters } from "dabira";
import type { Lexicon } from "../state/desk.ts";
import { toProblem } from "../state/problem.ts";
import { toReading } from "../state/reading.ts";
import { readDocument, writeDocument } from "./documents.ts";
import { DownloadMeter } from "./download-meter.ts";
import type { Reply, Request, Tasks } from "./messages.ts";

const reply = (message: Reply): void => postMessage(message);

// The library fetches its own models, so this sees just the files that it needs.
const meter = new DownloadMeter((download) => reply({ download }));
globalThis.fetch = meter.watch(fetch);

function isAccepted(lexicon: Lexicon): boolean {
  try {
    createTransliterator({ engine: "table", lexicon });
    return true;
  } catch {
    return false;
  }
}

/** The library refuses a whole lexicon for one bad entry, which must not stop the page. */
const acceptedPart = (lexicon: Lexicon): Lexicon =>
  isAccepted(lexicon)
    ? lexicon
    : Object.fromEntries(
        Object.entries(lexicon).filter(([word, spelling]) => isAccepted({ [word]: spelling })),
      );

const tasks: Tasks = {
  async read(pieces, { formalize, lexicon, ...rest }) {
    const options = { ...rest, formalize: formalize && rest.to === "tg", lexicon: acceptedPart(lexicon) };
    try {
      const readings = [];
      for (const piece of pieces) readings.push(toReading(piece, await analyze(piece, options)));
      return readings;
    } finally {
      meter.reset();
    }
  },
  async refusedEntries(lexicon) {
    const accepted = acceptedPart(lexicon);
    return Object.keys(lexicon).filter((word) => !Object.hasOwn(accepted, word));
  },
  restoreLetters,
  readDocument,
  writeDocument,
};

addEventListener("message", async ({ data: { id, task, args } }: MessageEvent<Request>) => {
  try {
    reply({ id, result: await Reflect.apply(tasks[task], undefined, args) });
  } catch (error) {
    reply({ id, problem: toProblem(error) });
  }
});
