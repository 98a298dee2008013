import type { Engine } from "@dabira/core";

/**
 * The lite engine for asynchronous callers. Its models are code, so each is imported at its first use.
 *
 * @example
 * (await lazyLiteEngine.convert(["салом"], { to: "fa" }))[0].text; // "سلام"
 */
export const lazyLiteEngine: Engine = {
  name: "lite",
  async convert(segments, request) {
    const engine =
      request.to === "fa"
        ? (await import("./to-fa.ts")).liteToFarsi
        : (await import("./to-tg.ts")).liteToTajik;
    return engine.convert(segments, request);
  },
};
