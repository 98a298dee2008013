// A model at OPENAI_BASE_URL, on a seeded sample of each test set and as a judge: llm.ts DATA MODEL [ROWS]
import { join } from "node:path";
import { formatJudgeReport, judge, judgeReport } from "@dabira/bench/judging";
import { createChatClient, createLlmEngine, userReplyCache } from "@dabira/bench/llm";
import { collect, readPairs, sample } from "@dabira/corpus";
import { bleu, chrf } from "@dabira/metrics";
import type { Failure } from "@dabira/neural/pretrained";
import { createFormalizer, createTransliterator } from "dabira";
import { readSplit, run, sides } from "../accuracy/rows.ts";

const [data = "", model = "", rows = "30"] = process.argv.slice(2);
const drawn = { size: Number(rows), seed: 42 };
const client = createChatClient({ model, cache: userReplyCache(), concurrency: 1, timeout: 600 });

/** An engine that is scored on what its model said, and the count of its failures. */
function counting(task: "transliterate" | "formalize") {
  const failures: Record<string, number> = {};
  const onFailure = ({ reason, reply }: Failure) => {
    failures[reason] = (failures[reason] ?? 0) + 1;
    return reply;
  };
  return { engine: createLlmEngine({ client, task, onFailure }), failures };
}

const pairs = await collect(sample(await readSplit(data, "test"), drawn));
for (const to of ["fa", "tg"] as const) {
  const { engine, failures } = counting("transliterate");
  const { score } = chrf(...sides(await run(createTransliterator({ engine }), pairs, to)), { wordOrder: 2 });
  console.log(`to ${to}: folded chrF++ ${score.toFixed(1)}`, failures);
}

const test = () =>
  readPairs(join(data, "register", "test.tsv"), { columns: ["colloquial", "formal"], quoted: false });
const registers = await collect(sample(test, drawn));
const sources = registers.map((row) => row.colloquial!);
const reference = registers.map((row) => row.formal!);
const { engine, failures } = counting("formalize");
const bleuOf = (outputs: string[]) => bleu(outputs, reference, { tokenize: "intl" }).score.toFixed(1);
const outputs = await createFormalizer({ engine }).formalize(sources);
console.log(`formalize: BLEU ${bleuOf(outputs)}, and ${bleuOf(sources)} for the unchanged text`, failures);

// A judge of any worth prefers people's formal text to the colloquial text itself. An item takes four replies.
const judged = registers
  .filter((row) => row.formal!.trim() !== row.colloquial!.trim())
  .slice(0, drawn.size / 3);
const unchanged = judged.map((row) => row.colloquial!);
const comparison = {
  sources: unchanged,
  outputs: { reference: judged.map((row) => row.formal!), unchanged },
};
console.log(formatJudgeReport(judgeReport(await judge(comparison, { client }))));
