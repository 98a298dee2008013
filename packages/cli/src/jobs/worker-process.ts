import { fork } from "node:child_process";
import { DabiraError, type ErrorCode } from "@dabira/core";
import type { ConverterName } from "./converters.ts";

export interface Opening {
  name: ConverterName;
  settings: unknown;
}

export interface Call {
  id: number;
  method: string;
  args: unknown[];
}

export interface Answer {
  id: number;
  result?: unknown;
  error?: { code: ErrorCode; message: string };
}

export interface WorkerProcess {
  call(method: string, args: unknown[]): Promise<unknown>;
  stop(): void;
}

/** A converter in another process. Not a thread: native ONNX Runtime aborts the program if its thread is ended. */
export function startWorker(opening: Opening): WorkerProcess {
  // Every built file lies in one folder.
  const child = fork(new URL("./worker.js", import.meta.url), {
    serialization: "advanced",
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const pending = new Map<number, (answer: Answer) => void>();
  let nextId = 0;
  let failure: Answer["error"];
  function fail(reason: unknown): void {
    failure ??= { code: "ENGINE_FAILED", message: `A worker process ended (${reason}). Try fewer --jobs.` };
    for (const [id, settle] of pending) settle({ id, error: failure });
  }
  child.on("message", (answer: Answer) => pending.get(answer.id)?.(answer));
  child.on("error", (error) => fail(error.message));
  child.on("exit", (code, signal) => fail(signal ?? `exit code ${code}`));
  child.send(opening);

  return {
    async call(method, args) {
      const id = nextId++;
      const { result, error } = await new Promise<Answer>((settle) => {
        if (failure) return settle({ id, error: failure });
        pending.set(id, settle);
        child.send({ id, method, args } satisfies Call);
      });
      pending.delete(id);
      if (error) throw new DabiraError(error.code, error.message);
      return result;
    },
    stop: () => child.kill(),
  };
}
