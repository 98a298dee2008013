import { useEffect, useState } from "preact/hooks";

const QUIET_MS = 2000;

/** Tells whether the page is kept for use offline. That download waits its turn while a text is being converted. */
export function useOffline(isBusy: boolean): boolean {
  const [isKept, setKept] = useState(false);
  useEffect(() => {
    // A page that is served over plain HTTP has no service workers.
    if (isBusy || isKept || !navigator.serviceWorker) return;
    const timer = setTimeout(async () => {
      navigator.serviceWorker.register("service-worker.js").catch(() => {});
      await navigator.serviceWorker.ready;
      setKept(true);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }, [isBusy, isKept]);
  return isKept;
}
