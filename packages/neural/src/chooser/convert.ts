import { type Conversion, type EngineRequest, otherLanguage, pause } from "@dabira/core/internal";
import { type Symbols, toSymbols } from "@dabira/rules/internal";
import { Transcript } from "../decoder/transcript.ts";
import { type Decision, doubtNewCompounds, keepEraLetters, settle, textOf, weigh } from "./decide.ts";
import { explainDecisions } from "./explain.ts";
import { gapFeature, markFeatures, TOKEN_FEATURES } from "./features.ts";
import type { Chooser } from "./model.ts";
import { tokensOf, tokenWindows } from "./tokens.ts";
import type { ReadWord } from "./word-reader.ts";

/** Reads a segment's words, and has the network weigh them a sentence at a time. */
async function weighAll(
  chooser: Chooser,
  { text, marks }: Symbols,
  signal?: AbortSignal,
): Promise<Decision[]> {
  const tokens = tokensOf(text);
  const decisions: Decision[] = [];
  for (const { start, end, context } of tokenWindows(text, tokens)) {
    const words: (ReadWord | undefined)[] = [];
    const features = new Int32Array((context.end - context.start) * TOKEN_FEATURES);
    for (let at = context.start; at < context.end; at++) {
      const token = tokens[at]!;
      const found = token.isWord
        ? chooser.reader.read({
            text: text.slice(token.start, token.end),
            marks: marks.slice(token.start, token.end),
          })
        : undefined;
      const word = found instanceof Promise ? await found : found;
      const row = words.length * TOKEN_FEATURES;
      features.set(word?.features ?? markFeatures(text[token.start]!), row);
      features[row + TOKEN_FEATURES - 1] = gapFeature(token.gap);
      words.push(word);
    }
    const scores = await chooser.score(features);
    const width = scores.length / words.length;
    for (let at = start; at < end; at++) {
      const row = at - context.start;
      decisions.push(weigh(chooser, tokens[at]!, words[row], scores, row * width));
    }
    await pause(signal);
  }
  return decisions;
}

/** Converts a segment, a word at a time. */
export async function convertWords(
  chooser: Chooser,
  segment: string,
  { to, explain, signal }: EngineRequest,
): Promise<Conversion> {
  const symbols = toSymbols(segment, otherLanguage(to));
  const decisions = await weighAll(chooser, symbols, signal);
  doubtNewCompounds(decisions, symbols.text, chooser.reader);
  if (to === "tg") keepEraLetters(decisions, symbols.text);
  settle(decisions, to);
  const transcript = new Transcript(segment, symbols, to);
  let next = 0;
  for (const decision of decisions) {
    const { token, option, gap } = decision;
    for (const end = option ? token.start : token.end; next < end; next++) transcript.copy(next);
    if (option) transcript.writeWord(token.start, option.outputs, textOf(decision, option, to));
    next = token.end;
    if (!token.gap) continue;
    if (to === "tg" && gap === " " && decision.hasComma && !option?.hasEzafe) transcript.insert(",");
    transcript.write(next++, gap);
  }
  for (; next < symbols.text.length; next++) transcript.copy(next);
  return transcript.finish(
    explain ? explainDecisions(decisions, symbols, to, chooser.calibration) : undefined,
  );
}
