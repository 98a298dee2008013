import type { Command } from "commander";
import { addAlign } from "./align.ts";
import { addBackTranslate } from "./back-translate.ts";
import { addClean } from "./clean.ts";
import { addConvert } from "./convert.ts";
import { addFetch } from "./fetch.ts";
import { addLabel } from "./label.ts";
import { addLeaks } from "./leaks.ts";
import { addMarkers } from "./markers.ts";
import { addSample } from "./sample.ts";
import { addSplit } from "./split.ts";
import { addStats } from "./stats.ts";
import { addSynthesize } from "./synthesize.ts";
import { addWords } from "./words.ts";

export function addCorpus(program: Command): void {
  const corpus = program.command("corpus").description("fetch, align, clean, split and describe corpora");
  addFetch(corpus);
  addAlign(corpus);
  addConvert(corpus);
  addClean(corpus);
  addSample(corpus);
  addSplit(corpus);
  addLeaks(corpus);
  addStats(corpus);
  addWords(corpus);
  addMarkers(corpus);
  addSynthesize(corpus);
  addBackTranslate(corpus);
  addLabel(corpus);
}
