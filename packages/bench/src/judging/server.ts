import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIP, isIPv6 } from "node:net";
import { json } from "node:stream/consumers";
import { checkOptions, checkText, DabiraError, is, messageOf } from "@dabira/core/internal";
import type { Comparison } from "./comparison.ts";
import { lockFile } from "./lock.ts";
import { PAGE, POLICY } from "./page.ts";
import { openStudy, type SentAnswer, type Study } from "./study.ts";

export interface RankOptions {
  /** The file that takes each answer, and from which a study goes on. */
  answers: string;
  /** How many raters rank each item. Default: 2. */
  raters?: number;
  /** Default: loopback. With a host, the page's address has a part that cannot be guessed. */
  host?: string;
  /** Default: any free one. */
  port?: number;
}

export interface RankServer {
  url: string;
  close(): Promise<void>;
}

const MAX_BODY = 2 ** 16;

function send(response: ServerResponse, status: number, body: string | object): void {
  const isPage = typeof body === "string";
  response.writeHead(status, {
    "content-type": `${isPage ? "text/html" : "application/json"}; charset=utf-8`,
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  });
  response.end(isPage ? body : JSON.stringify(body));
}

function isOwnOrigin({ headers }: IncomingMessage, host: string): boolean {
  const name = (headers.host ?? "")
    .toLowerCase()
    .replace(/:\d+$/, "")
    .replace(/^\[(.*)\]$/, "$1");
  // Any other name could be a stranger's site, pointed at this address.
  if (!isIP(name) && name !== "localhost" && name !== host.toLowerCase()) return false;
  if (headers.origin !== undefined) return headers.origin === `http://${headers.host}`;
  // A rater may follow a link to the page, which holds no text.
  return !headers["sec-fetch-site"]?.toString().endsWith("-site") || headers["sec-fetch-dest"] === "document";
}

async function answer(
  request: IncomingMessage,
  path: string,
  study: Study,
): Promise<[number, string | object]> {
  if (request.method === "GET" && path === "") return [200, PAGE];
  if (request.method !== "POST" || (path !== "next" && path !== "answer"))
    return [404, { error: "Not found." }];
  // No other site can send JSON without asking leave first, which is never given.
  if (!request.headers["content-type"]?.startsWith("application/json")) return [415, { error: "Send JSON." }];
  if (!(Number(request.headers["content-length"]) <= MAX_BODY)) {
    return [413, { error: `Send a Content-Length of at most ${MAX_BODY}.` }];
  }
  const sent = ((await json(request).catch(() => {})) ?? {}) as SentAnswer;
  try {
    if (path === "answer") study.save(sent);
    return [200, study.next(sent.rater)];
  } catch (error) {
    return [(error as DabiraError).code === "INVALID_INPUT" ? 400 : 500, { error: messageOf(error) }];
  }
}

async function listen(study: Study, port: number, named?: string): Promise<RankServer> {
  // Node takes an empty host for every address.
  const host = named || "127.0.0.1";
  const root = named ? `/${study.passkey}/` : "/";
  const server = createServer(async (request, response) => {
    const path = request.url!.split("?")[0]!;
    if (!isOwnOrigin(request, host))
      send(response, 403, { error: "Requests from other origins are refused." });
    else if (!path.startsWith(root)) send(response, 404, { error: "Not found." });
    else send(response, ...(await answer(request, path.slice(root.length), study)));
  });
  await once(server.listen(port, host), "listening").catch((cause: NodeJS.ErrnoException) => {
    const reason = cause.code === "EADDRINUSE" ? "it is in use. Name another port" : messageOf(cause);
    throw new DabiraError("NETWORK_ERROR", `Cannot listen on port ${port} of ${host}: ${reason}.`, { cause });
  });
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}${root}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}

/**
 * Serves a page on which people rank the systems' outputs, shuffled and unnamed.
 *
 * @example
 * const { url } = await serveRanking({ sources, outputs: { ours, theirs } }, { answers: "answers.jsonl" });
 */
export async function serveRanking(comparison: Comparison, options: RankOptions): Promise<RankServer> {
  checkOptions(options, {
    answers: is.anything,
    raters: is.whole(1),
    host: is.text,
    port: is.whole(0, 65_535),
  });
  const { raters = 2, port = 0 } = options;
  const answers = checkText(options.answers, '"answers"');
  const unlock = lockFile(answers);
  try {
    const { url, close } = await listen(openStudy(comparison, answers, raters), port, options.host);
    return { url, close: () => close().finally(unlock) };
  } catch (error) {
    unlock();
    throw error;
  }
}
