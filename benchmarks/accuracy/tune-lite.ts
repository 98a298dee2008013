// Fits the lite engine's confidences on the dev rows, and prints the values for its CALIBRATION.
// node scripts/run-ts.mjs benchmarks/accuracy/tune-lite.ts DATA
import { createTransliterator } from "dabira";
import { CALIBRATION } from "../../packages/lite/src/explainer.ts";
import { judgeWords } from "./confidence.ts";
import { fitCalibration, logit } from "./fit.ts";
import { readSplit } from "./rows.ts";

const rows = await readSplit(process.argv[2] ?? "", "dev");
for (const to of ["fa", "tg"] as const) {
  const { slope, bias } = CALIBRATION[to];
  const words = await judgeWords(createTransliterator({ engine: "lite" }), rows, to);
  const uncalibrated = words.map(({ confidence, isRight }) => ({
    odds: (logit(confidence) - bias) / slope,
    cost: 0,
    isRight,
  }));
  console.log(to, await fitCalibration(uncalibrated));
}
