import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 2000;

/** A flag that goes off by itself, for a button that says what it has just done. */
export function useFlash(): [isOn: boolean, flash: () => void] {
  const [isOn, setOn] = useState(false);
  useEffect(() => {
    const timer = isOn ? setTimeout(() => setOn(false), SHOWN_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOn]);
  return [isOn, () => setOn(true)];
}
