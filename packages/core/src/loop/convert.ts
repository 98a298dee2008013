import { blocksOf } from "../blocks.ts";
import { detectLanguage } from "../detect.ts";
import type { Conversion, Engine, EngineRequest } from "../engine.ts";
import { type Language, otherLanguage } from "../language.ts";
import type { Style } from "../pipeline/finish.ts";
import { createJob, type Job, type Mend } from "../pipeline/job.ts";
import type { Change, Formalized, Report } from "./report.ts";
import type { Work } from "./work.ts";

/** How to write a text, in whichever direction. */
export interface Plan extends Partial<Style> {
  /** Gives the step that corrects Tajik before the engine. It is asked only when Tajik is read, since it has a model. */
  loadMend?: () => Mend | Promise<Mend>;
  /**
   * Takes the place of the one call of the engine, on the way to Tajik, to read a stanza's lines together.
   * It gives an answer for each line that has letters, and gets the engine's by yielding `engine.convert(…)`.
   */
  readLines?: (job: Job, engine: Engine, request: EngineRequest) => Work<Conversion[]>;
}

/** What the loop needs of a formalizer. */
export interface FormalStep<Edit extends Change> {
  analyze(text: string, options: { signal?: AbortSignal }): Promise<Formalized<Edit>>;
}

export interface Request<Edit extends Change = Change> {
  engine: Engine;
  plan: Plan;
  /** Goes first, if given. */
  formalizer?: FormalStep<Edit>;
  report?: Report<Edit>;
  signal?: AbortSignal;
  /** Awaited between blocks. */
  pause?: (signal?: AbortSignal) => Promise<void>;
  /** Told the length of each block that is done. */
  onDone?: (length: number) => void;
}

/** The language to write: the one asked for, or else the one that the text is not in. */
export function directionOf(text: string, { to }: Plan): Language | undefined {
  const from = to ? undefined : detectLanguage(text);
  return to ?? (from && otherLanguage(from));
}

/**
 * The one loop that takes text through an engine. It goes a block at a time, so that memory does not grow with
 * the text. A text with no direction stays as it is.
 */
export function* convert<Edit extends Change>(
  input: string,
  to: Language | undefined,
  { engine, plan, formalizer, report, signal, pause, onDone }: Request<Edit>,
): Work<string> {
  signal?.throwIfAborted();
  if (!to) {
    report?.addUnchanged(input);
    onDone?.(input.length);
    return input;
  }
  const style = plan.to === to ? (plan as Style) : { ...plan, to };
  const request = { to, explain: report?.wantsWords ?? false, signal };
  const mend = to === "fa" && plan.loadMend ? ((yield plan.loadMend()) as Mend) : undefined;
  const readLines = to === "tg" ? plan.readLines : undefined;
  let output = "";
  let isFirst = true;
  for (const block of blocksOf(input, readLines !== undefined)) {
    if (pause && !isFirst) yield pause(signal);
    isFirst = false;
    const formal = formalizer && ((yield formalizer.analyze(block, { signal })) as Formalized<Edit>);
    const job = createJob(formal?.text ?? block, style, mend);
    const answers = readLines
      ? yield* readLines(job, engine, request)
      : ((yield engine.convert(job.segments, request)) as Conversion[]);
    const finished = job.finish(answers);
    report?.add(block, finished, formal);
    output += finished.text;
    onDone?.(block.length);
  }
  return output;
}
