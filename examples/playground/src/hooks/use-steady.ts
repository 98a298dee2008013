import { useEffect, useRef, useState } from "preact/hooks";

/** Work that is quicker than this is not shown. */
const QUIET_MS = 300;

/** Holds the last finished value for a moment while the next is under way, so that typing does not flicker. */
export function useSteady<Value>(value: Value, isFinished: boolean): Value {
  const finished = useRef(value);
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    if (isFinished) return setSlow(false);
    const timer = setTimeout(() => setSlow(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isFinished]);
  if (isFinished || isSlow) finished.current = value;
  return finished.current;
}
