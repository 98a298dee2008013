import type { Request } from "./open.ts";
import { ProcessError, runProcess } from "./process.ts";
import type { Answers } from "./serve.ts";

/** Gives an outside command a line for each text, and takes a line back. Its start-up counts in its time. */
export async function askCommand(
  command: string,
  texts: readonly string[],
  to: string,
  timeout: number,
): Promise<Answers> {
  // These end a line for some readers, such as Python's splitlines.
  const input = texts.map((text) => `${text.replace(/[\n\v\f\r\u0085\u2028\u2029]+/g, " ")}\n`).join("");
  const maxOutput = 20 * input.length + 2 ** 20;
  const { stdout, wallMs, cpuMs, peakBytes } = await runProcess(command.replaceAll("{to}", to), {
    input,
    timeout,
    maxOutput,
  });
  const outputs = stdout.replace(/^\ufeff/, "").split(/\r?\n/);
  if (outputs.at(-1) === "") outputs.pop();
  if (outputs.length !== texts.length) {
    throw new ProcessError(`It wrote ${outputs.length} line(s) for ${texts.length} row(s).`);
  }
  return {
    outputs,
    cost: { rowMs: wallMs / texts.length, rowCpuMs: cpuMs && cpuMs / texts.length, peakBytes },
  };
}

/** Has a process that calls `serveSystem` convert the texts. */
export async function askWorker(
  worker: readonly string[],
  request: Request,
  texts: readonly string[],
  timeout: number,
): Promise<Answers> {
  const { stdout } = await runProcess(worker, { input: JSON.stringify({ ...request, texts }), timeout });
  return JSON.parse(stdout.slice(stdout.lastIndexOf("\n", stdout.length - 2)));
}
