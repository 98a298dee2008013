import { checkOptions, checkSignal, checkSwitch, refuse, type Style } from "@dabira/core/internal";
import { OPTION_NAMES, type TransliterateOptions, toStyle } from "./options.ts";

/** How much of a call's input is done, in UTF-16 units. A stream has no `total`. */
export interface Progress {
  done: number;
  total?: number;
}

/** The options of one asynchronous call. */
export interface CallOptions extends TransliterateOptions {
  /** Writes colloquial Farsi in the formal language first. Default: `false`. */
  formalize?: boolean;
  /** Stops the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called after every few thousand characters, and at the end. */
  onProgress?: (progress: Progress) => void;
}

export interface Call {
  style: Partial<Style>;
  formalize?: boolean;
  signal?: AbortSignal;
  onDone?: (length: number) => void;
}

const CALL_OPTION_NAMES = [...OPTION_NAMES, "formalize", "signal", "onProgress"];

/** Checks the options of a call over this much input, and puts them on top of a transliterator's own. */
export function toCall(options: CallOptions, defaults: Call, total?: number): Call {
  checkOptions(options, CALL_OPTION_NAMES);
  const { formalize = defaults.formalize, signal, onProgress, ...rest } = options;
  checkSwitch(formalize, "formalize");
  checkSignal(signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    refuse("onProgress", "a function", onProgress);
  let done = 0;
  const onDone = (length: number): void => {
    done += length;
    onProgress?.({ done, total });
  };
  return { style: toStyle(rest, defaults.style), formalize, signal, onDone };
}
