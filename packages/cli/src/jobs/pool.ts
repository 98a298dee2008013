import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { type Command, InvalidArgumentError } from "commander";
import { isOutside } from "../text/outside-engine.ts";
import {
  type Converter,
  type ConverterName,
  type Methods,
  openConverter,
  type Settings,
} from "./converters.ts";
import { startWorker, type WorkerProcess } from "./worker-process.ts";

export interface JobFlags {
  jobs: number;
}

const MOST_JOBS = 1024;
/** A worker takes about this long to start and load its model, so shorter work is done without. */
const ALONE_MS = 500;
/** Each worker has this many calls in hand, so that it does not wait while the main process works. */
const CALLS_PER_WORKER = 4;

export function withJobsOption(command: Command): Command {
  const parse = (value: string): number => {
    if (/^[1-9]\d*$/.test(value) && Number(value) <= MOST_JOBS) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_JOBS}.`);
  };
  return command.option("-j, --jobs <count>", "how many cores to use", parse, availableParallelism());
}

/** How many calls to keep going at once, to keep this many cores busy. */
export const widthFor = (jobs: number): number => (jobs === 1 ? 1 : 2 * CALLS_PER_WORKER * jobs);

/** Somewhere to run calls, and how many more it can take. */
interface Lane {
  call: WorkerProcess["call"];
  room: number;
}

/** Does `work` with a converter whose concurrent calls are shared among this process and `jobs - 1` others. */
export async function withConverter<Name extends ConverterName, Result>(
  name: Name,
  settings: Settings<Name>,
  jobs: number,
  work: (converter: Converter<Name>) => Promise<Result>,
): Promise<Result> {
  const methods = openConverter(name, settings);
  if (jobs === 1 || isOutside((settings as { engine?: unknown }).engine))
    return work(methods as unknown as Converter<Name>);
  const waiting: ((lane: Lane) => void)[] = [];
  const workers: WorkerProcess[] = [];
  let [spentMs, isOver] = [0, false];

  async function callHere(method: string, args: unknown[]): Promise<unknown> {
    // After the workers' messages, so that they have their next calls before this process is busy.
    await setImmediate();
    const began = performance.now();
    const result = await methods[method]!(...args);
    spentMs += performance.now() - began;
    return result;
  }
  const lanes: Lane[] = [{ call: callHere, room: 1 }];

  function dispatch(): void {
    while (!isOver && waiting.length > 0) {
      const lane = lanes.reduce((best, other) => (other.room > best.room ? other : best));
      if (lane.room > 0) {
        lane.room--;
        waiting.shift()!(lane);
      } else if (spentMs > ALONE_MS && lanes.length < jobs) {
        const worker = startWorker({ name, settings });
        workers.push(worker);
        lanes.push({ call: worker.call, room: CALLS_PER_WORKER });
      } else return;
    }
  }

  const shared: Methods = {};
  for (const method of Object.keys(methods)) {
    shared[method] = async (...args) => {
      const lane = await new Promise<Lane>((resolve) => {
        waiting.push(resolve);
        dispatch();
      });
      return lane.call(method, args).finally(() => {
        lane.room++;
        dispatch();
      });
    };
  }
  try {
    return await work(shared as unknown as Converter<Name>);
  } finally {
    isOver = true;
    for (const worker of workers) worker.stop();
  }
}
