import type { Aligned } from "../aligned.ts";
import { checkText, textsOf } from "../checks.ts";
import type { Engine } from "../engine.ts";
import type { Language } from "../language.ts";
import { checkOptions } from "../options/check.ts";
import { pause } from "../turns.ts";
import { convert, directionOf, type FormalStep, type Request } from "./convert.ts";
import { CALL_OPTIONS, type CallOptions, type DefaultOptions, type Planner } from "./options.ts";
import { type Change, type Details, Report } from "./report.ts";
import { createTextStream, type TextStream } from "./text-stream.ts";
import { runAsync } from "./work.ts";

export interface Analysis<Edit extends Change> extends Aligned, Details<Edit> {
  /** Missing if it was not given and the text has no Tajik or Farsi. */
  to: Language | undefined;
}

/** One text in and one out, or an array in and an array out. */
export interface Transliterate {
  (text: string, options?: CallOptions): Promise<string>;
  (texts: readonly string[], options?: CallOptions): Promise<string[]>;
}

export interface Transliterator<Edit extends Change> {
  transliterate: Transliterate;
  analyze(text: string, options?: CallOptions): Promise<Analysis<Edit>>;
  /** Transliterates, and says where the output of each character starts. */
  align(text: string, options?: CallOptions): Promise<Aligned>;
  createStream(options?: CallOptions): TextStream;
  /** Frees the models. A later call loads them again. */
  dispose(): Promise<void>;
}

export interface Parts<Edit extends Change> {
  engine: Engine;
  planner: Planner;
  /** For calls that say `formalize`. */
  formalizer: FormalStep<Edit> & { dispose(): Promise<void> };
}

/** A transliterator, from its parts and its user's default options, which have been checked. */
export function compose<Edit extends Change>(
  { engine, planner, formalizer }: Parts<Edit>,
  defaults: DefaultOptions,
): Transliterator<Edit> {
  const planFor = planner(defaults);
  const usual = requestFor({});

  /** `total` is the length of the call's input, if that is known. */
  function requestFor(options: CallOptions | undefined, total?: number): Request<Edit> {
    if (options === undefined) return usual;
    checkOptions(options, CALL_OPTIONS);
    const { formalize = defaults.formalize, signal, onProgress } = options;
    let done = 0;
    const onDone = (length: number): void => {
      done += length;
      onProgress?.({ done, total });
    };
    return {
      engine,
      plan: planFor(options),
      formalizer: formalize ? formalizer : undefined,
      signal,
      pause,
      onDone,
    };
  }

  async function transliterate(input: unknown, options?: CallOptions): Promise<string | string[]> {
    const texts = textsOf(input);
    const total = texts.reduce((sum, text) => sum + text.length, 0);
    const request = requestFor(options, total);
    const results: string[] = [];
    for (const text of texts) {
      if (results.length > 0) await pause(request.signal);
      results.push(await runAsync(convert(text, directionOf(text, request.plan), request)));
    }
    return Array.isArray(input) ? results : results[0]!;
  }

  async function analyze(
    input: string,
    options: CallOptions | undefined,
    report: Report<Edit>,
  ): Promise<Analysis<Edit>> {
    const request = { ...requestFor(options, checkText(input).length), report };
    const to = directionOf(input, request.plan);
    return { text: await runAsync(convert(input, to, request)), ...report.details(), to };
  }

  return {
    transliterate: transliterate as Transliterate,
    analyze: (input, options) => analyze(input, options, new Report(true)),
    async align(input, options) {
      const { text, alignment } = await analyze(input, options, new Report(false));
      return { text, alignment };
    },
    createStream(options) {
      const request = requestFor(options);
      async function convertBlock(text: string, to: Language | undefined): Promise<string> {
        await pause(request.signal);
        return runAsync(convert(text, to, request));
      }
      return createTextStream(request.plan, convertBlock, request.signal);
    },
    async dispose() {
      await Promise.all([engine.dispose?.(), formalizer.dispose()]);
    },
  };
}
