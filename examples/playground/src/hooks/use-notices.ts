import { useMemo, useState } from "preact/hooks";
import { Problem } from "../state/problem.ts";

export interface Notice {
  problem: Problem;
  /** With a file that is not UTF-8: what reads it in another encoding. */
  legacy?: { file: File; read(encoding: string): void };
}

export interface Notices {
  report(problem: Problem): void;
  askEncoding(file: File, read: (encoding: string) => void): void;
  dismiss(notice: Notice): void;
}

export const keyOf = ({ problem }: Notice): string => `${problem.kind} ${problem.name}`;

/** The problems that the editor has not yet dismissed, each of them once. */
export function useNotices(): [readonly Notice[], Notices] {
  const [list, setList] = useState<readonly Notice[]>([]);
  const notices = useMemo((): Notices => {
    const add = (notice: Notice) =>
      setList((list) => [...list.filter((old) => keyOf(old) !== keyOf(notice)), notice]);
    return {
      report: (problem) => add({ problem }),
      askEncoding: (file, read) =>
        add({ problem: new Problem("encoding", file.name), legacy: { file, read } }),
      dismiss: (notice) => setList((list) => list.filter((other) => other !== notice)),
    };
  }, []);
  return [list, notices];
}
