import { json } from "node:stream/consumers";
import { serve } from "./server.ts";

/**
 * An OpenAI-compatible endpoint on loopback, until the test ends. `answer(lastMessage, request)` gives the reply's
 * text, `{ content, finish }`, `{ status, error, headers }`, or a function that takes over the raw response.
 */
export async function mockLlm(answer) {
  const requests = [];
  const address = await serve(async (incoming, response) => {
    const request = { ...(await json(incoming)), headers: incoming.headers, url: incoming.url };
    requests.push(request);
    const given = await answer(request.messages.at(-1).content, request);
    if (typeof given === "function") return given(response);
    const {
      content,
      finish = "stop",
      status = 200,
      error,
      headers,
    } = typeof given === "string" ? { content: given } : given;
    const choices = [{ index: 0, message: { role: "assistant", content }, finish_reason: finish }];
    response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1", ...headers });
    response.end(JSON.stringify(status === 200 ? { choices } : { error }));
  });
  return { baseUrl: `${address}/v1`, requests };
}
