import { stat } from "node:fs/promises";
import { DabiraError, type ErrorCode, messageOf } from "@dabira/core/internal";
import { mapInOrder } from "../jobs/in-order.ts";
import { withProgress } from "../progress.ts";
import { guardFilesRead, type ReadFlags } from "./guards.ts";
import { findInputs } from "./inputs.ts";
import { mendLinks } from "./links.ts";
import { describeResult, describeSkipped, type Result } from "./notices.ts";
import { checkZipOutputs, findOutputs } from "./outputs.ts";
import { ReviewFiles } from "./review-files.ts";
import { type Run, runTask, type Task } from "./task.ts";

const MOST_FILES_AT_ONCE = 8;
const LARGE_FILE = 2 ** 21;

/** Small files keep the cores busy only together. Large ones do so alone, and each is held in memory. */
async function filesAtOnce(paths: readonly string[], { width }: Task): Promise<number> {
  const files = await Promise.all(paths.map((path) => stat(path).catch(() => {})));
  return files.some((file) => file && file.size > LARGE_FILE) ? 1 : Math.min(width, MOST_FILES_AT_ONCE);
}

/** What every other file would meet too. */
const FATAL: readonly ErrorCode[] = ["MODEL_MISSING", "MODEL_CORRUPT", "RUNTIME_MISSING", "NETWORK_ERROR"];

/** Runs a task over `--text`, the files or standard input. A file that fails does not stop the others. */
export async function convertFiles(
  files: readonly string[],
  flags: Run["flags"] & ReadFlags,
  task: Task,
): Promise<void> {
  const { inputs, isExpanded, skipped } = await findInputs(files, flags);
  const outputs = await findOutputs(inputs, isExpanded, flags);
  await guardFilesRead("--out", outputs, flags);
  if (task.convert) checkZipOutputs(inputs, outputs);
  const paths = inputs.map(({ path }) => path);
  const inUse = [...paths, ...outputs].filter((path) => path !== undefined);
  const review = flags.review || flags.corrections ? await ReviewFiles.open(flags, inputs, inUse) : undefined;

  const results: (Result | undefined)[] = [];

  async function convertAll(onBytes?: Run["onBytes"]): Promise<string[]> {
    const width = outputs[0] ? await filesAtOnce(paths, task) : 1;
    const runs = mapInOrder(inputs.entries(), width, async ([at, input]): Promise<string[]> => {
      try {
        results[at] = await runTask(input, outputs[at], { task, flags, review, onBytes });
        return [];
      } catch (error) {
        if (inputs.length === 1 || (error instanceof DabiraError && FATAL.includes(error.code))) throw error;
        const message = messageOf(error);
        return [message.includes(input.path) ? message : `${input.path}: ${message}`];
      }
    });
    const failures: string[] = [];
    for await (const failure of runs) failures.push(...failure);
    return failures;
  }

  // Text that scrolls past is its own sign of progress, and a bar would garble it.
  const isScrolling = !outputs[0] && process.stdout.isTTY;
  const failures = await (isScrolling ? convertAll() : withProgress(task.label, paths, convertAll));
  const pages = inputs.flatMap(({ path, format }, at) => {
    const [output, result] = [outputs[at], results[at]];
    return format === "markdown" && output && result ? { input: path, output, result } : [];
  });
  if (pages.length > 1) await mendLinks(pages);

  const notices = inputs.flatMap(({ path }, at) => {
    const notice = results[at] && describeResult(results[at]);
    return notice ? `${path === "-" ? "" : `${path}: `}${notice}` : [];
  });
  for (const line of [...notices, ...(skipped.length > 0 ? [describeSkipped(skipped)] : []), ...failures]) {
    process.stderr.write(`dabira: ${line}\n`);
  }
  await review?.write();
  if (failures.length > 0)
    throw new DabiraError("FILE_ERROR", `${failures.length} of ${inputs.length} files failed.`);
}
