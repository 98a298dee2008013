import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** The address of a local server that lasts until the test ends. */
export async function serve(answer) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}`;
}
