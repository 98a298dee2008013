// Scores two systems, in any language and with no model: node metrics.mjs
import { bleu, chrf, ter } from "@dabira/metrics";

const references = ["the ferry left at dawn", "we waited on the pier"];
const systems = {
  careful: ["the ferry left at dawn", "we waited on a pier"],
  hasty: ["ferry left at noon", "we wait on the pier"],
};

for (const [name, hypotheses] of Object.entries(systems)) {
  const scores = [
    chrf(hypotheses, references, { wordOrder: 2 }),
    bleu(hypotheses, references),
    ter(hypotheses, references),
  ];
  const [chrfScore, bleuScore, terScore] = scores.map(({ score }) => score.toFixed(1));
  console.log(`${name}: chrF++ ${chrfScore}, BLEU ${bleuScore}, TER ${terScore}`);
}
