// `JSON.parse` says where a text goes wrong only for some faults, and each runtime in its own way.

const SPACE = /[ \t\r\n]*/y;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a string cannot hold them
const STRING = /"[^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*"/y;
const SCALAR = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y;

/** The offset of the first thing that cannot be there, in text that is not valid JSON. Its nesting must be checked. */
export function faultIn(json: string): number {
  let at = 0;

  function take(token: RegExp | string): boolean {
    SPACE.lastIndex = at;
    SPACE.test(json);
    at = SPACE.lastIndex;
    if (typeof token !== "string") token.lastIndex = at;
    const isThere = typeof token === "string" ? json[at] === token : token.test(json);
    if (isThere) at = typeof token === "string" ? at + 1 : token.lastIndex;
    return isThere;
  }

  function list(item: () => boolean, close: string): boolean {
    if (take(close)) return true;
    while (item()) if (!take(",")) return take(close);
    return false;
  }

  function value(): boolean {
    if (take("[")) return list(value, "]");
    if (take("{")) return list(() => take(STRING) && take(":") && value(), "}");
    return take(STRING) || take(SCALAR);
  }

  if (value()) take("");
  return Math.min(at, json.trimEnd().length);
}
