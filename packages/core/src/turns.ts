/** Engines that never wait for anything must step aside this often, for timers, input and signals. */
const TURN_MS = 50;

/** Shared, so that many short calls in a row step aside too. */
let turnEnd = 0;

/** Await this between the steps of long work. It pauses once in a while, and throws if the work was aborted. */
export async function pause(signal?: AbortSignal): Promise<void> {
  if (Date.now() > turnEnd) {
    // A message, since a hidden tab gets one timer a second.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    });
    port1.close();
    turnEnd = Date.now() + TURN_MS;
  }
  signal?.throwIfAborted();
}
