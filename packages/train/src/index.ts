export { type ChooserExampleOptions, writeChooserExamples } from "./chooser/write-examples.ts";
export { type FormalExampleOptions, writeFormalExamples } from "./formal/write-examples.ts";
export { trainLanguageWeights } from "./languages/train.ts";
export { type DistilOptions, distilLite } from "./lite/distil.ts";
export { type ExampleOptions, type Group, writeExamples } from "./tagger/write-examples.ts";
export { type LetterSources, trainLetterModel } from "./typed/train.ts";
