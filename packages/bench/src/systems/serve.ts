import { json } from "node:stream/consumers";
import type { Runtime } from "@dabira/neural";
import { openSystem, type Request } from "./open.ts";
import { usageOf } from "./process-tree.ts";

/** Times are in milliseconds for each row. What cannot be measured is missing. */
export interface Cost {
  /** With many rows at a time. */
  rowMs?: number;
  rowCpuMs?: number;
  /** With one row at a time. */
  latencyMs?: number;
  latencyCpuMs?: number;
  peakBytes?: number;
  /** ONNX Runtime's provider: `cpu` is the native build. */
  provider?: string;
}

export interface Answers {
  outputs: string[];
  cost: Cost;
  /** How many of a language model's replies were empty, cut off, refused or unfaithful. */
  badReplies?: Record<string, number>;
}

const LATENCY_ROWS = 30;

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Runs one system in this process: a request and its texts come on stdin, and the answers are stdout's last line.
 * A process of its own gives it a peak memory, and lets it be stopped if it hangs.
 *
 * @example
 * await serveSystem(wasmRuntime); // what `dabira bench-worker` does
 */
export async function serveSystem(runtime: Runtime): Promise<void> {
  const { texts, ...request } = (await json(process.stdin)) as Request & { texts: string[] };
  const answers: Answers = { outputs: [], cost: {} };
  const convert = await openSystem(request, {
    async runtime(options) {
      const loaded = await runtime(options);
      answers.cost.provider = String(loaded.sessionOptions.executionProviders?.[0]);
      return loaded;
    },
    // A model is scored on what it said.
    onFailure({ reply, reason }) {
      answers.badReplies = { ...answers.badReplies, [reason]: (answers.badReplies?.[reason] ?? 0) + 1 };
      return reply;
    },
  });

  async function timed(rows: number[], atOnce: number): Promise<[wall?: number, cpu?: number]> {
    const [wall, cpu] = [performance.now(), cpuMs()];
    for (let start = 0; start < rows.length; start += atOnce) {
      const some = rows.slice(start, start + atOnce);
      const outputs = await convert(some.map((row) => texts[row]!));
      for (const [at, row] of some.entries()) answers.outputs[row] = outputs[at]!;
      // A sign of life.
      process.stdout.write("\n");
    }
    return rows.length > 0 ? [(performance.now() - wall) / rows.length, (cpuMs() - cpu) / rows.length] : [];
  }

  // Each row is converted once. The first loads the model, and those timed alone span all lengths.
  const [first, ...rows] = [...texts.keys()].sort((a, b) => texts[a]!.length - texts[b]!.length);
  const gap = Math.max(2, Math.ceil(rows.length / LATENCY_ROWS));
  const isAlone = (_: number, at: number): boolean => at % gap === gap >> 1;
  const isSlow = request.engine === "llm" || request.engine === "pretrained";
  const { cost } = answers;
  await timed([first!], 1);
  [cost.rowMs, cost.rowCpuMs] = await timed(
    rows.filter((row, at) => !isAlone(row, at)),
    isSlow ? 8 : 256,
  );
  [cost.latencyMs, cost.latencyCpuMs] = await timed(rows.filter(isAlone), 1);
  // On Linux, maxRSS starts from the parent's size.
  cost.peakBytes = usageOf(process.pid).peakBytes || process.resourceUsage().maxRSS * 1024;
  // An LLM's work is done elsewhere, so only its waiting time means anything.
  if (request.engine === "llm") answers.cost = { rowMs: cost.rowMs, latencyMs: cost.latencyMs };
  process.stdout.write(`\n${JSON.stringify(answers)}\n`);
}
