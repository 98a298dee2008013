import type { SyncEngine } from "@dabira/core";
import { liteToFarsi } from "./to-fa.ts";
import { liteToTajik } from "./to-tg.ts";

/**
 * Small linear models, distilled from the taggers, for both directions. It is synchronous and loads nothing.
 *
 * @example
 * liteEngine.convert(["китобҳо"], { to: "fa" })[0].text; // "کتاب‌ها"
 */
export const liteEngine: SyncEngine = {
  name: "lite",
  convert: (segments, request) =>
    (request.to === "fa" ? liteToFarsi : liteToTajik).convert(segments, request),
};
